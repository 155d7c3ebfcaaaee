sprites:
  lever:
    extends: inks
    rows: |
      ................
      ...........kkk..
      ..........k554k.
      ..........k543k.
      ..........k433k.
      .........kgkkk..
      .........kgfk...
      ........kgfk....
      ........kgfk....
      .......kgfk.....
      .....kkkgfkk....
      ....kddxxxcbk...
      ...kdccccccbak..
      ..kdccbccbcbbak.
      ..kbbbbbbaaaaak.
      ...kkkkkkkkkkk..

  pulled_lever:
    extends: inks
    rows: |
      ................
      ..kkk...........
      .k455k..........
      .k345k..........
      .k334k..........
      ..kkkgk.........
      ...kfgk.........
      ....kfgk........
      ....kfgk........
      .....kfgk.......
      ....kkfgkkk.....
      ...kbcxxxddk....
      ..kabccccccdk...
      .kabbcbccbccdk..
      .kaaaaabbbbbbk..
      ..kkkkkkkkkkk...

  winch:
    extends: inks
    rows: |
      .......kB.......
      .......kB.......
      .......kB....kk.
      ..kk...kB.kkk54k
      .kgfkkkkBkgfk4k.
      .kgfBCBCBCgfk4k.
      .kgfBCBCBCgf44k.
      .kgfBCBCBCgf33k.
      .kgfCfCfCfgfkk..
      .kgfkkkkkkgfk...
      .kgfk....kgfk...
      .kgfk....kgfk...
      k4444333333332k.
      k3332222222221k.
      .kkkkkkkkkkkkk..
      ................

  key_cage:
    extends: inks
    rows: |
      .......BC.......
      ....kkdBCkk.....
      ..kkdddccbbkk...
      .kddcccccbbbak..
      .kdxxcxxxcxxbk..
      .kdxxcxxxcxxbk..
      .kdjjixxxcxxbk..
      .kjxxijjiiiibk..
      .kixxhhhhhihbk..
      .kdihhxxxcixik..
      .kdxxcxxxcxxbk..
      .kdxxcxxxcxxbk..
      .kdxxcxxxcxxbk..
      kdddccccccbbbak.
      kcbbbbbbbbaaaak.
      .kkkkkkkkkkkkk..

  barred_chest:
    extends: inks
    rows: |
      ................
      ................
      ....dc....dc....
      ...kdckkkkdck...
      ..kgdcggggdcfk..
      .kggdcggggdcffk.
      kgggdcffffdcffek
      kgffdcffffdcffek
      kddddddddddccccb
      kcccdcbbbbdcbbba
      keeedceeeedceeek
      kgffdcffffdcffek
      kgffdcffffdcffek
      kfffdcffffdcfeek
      keeedceeeedceeek
      .kkkcbkkkkcbkkk.

  chime:
    extends: inks
    rows: |
      ..kkkkkkkkkkkk..
      .kggggggggggffk.
      .kgfkkkdckkkgfk.
      .kgk..k54k..kfk.
      .kgk.k5443k.kfk.
      .kgk.k5443k.kfk.
      .kgk.k5433k.kfk.
      .kgkk544332kkfk.
      .kgk54443322kfk.
      .kgkkkkdckkkkfk.
      .kgk...kk...kfk.
      .kgk........kfk.
      .kgk........kfk.
      kggfk......kgffk
      kkkkk......kkkkk
      ................

  ringing_chime:
    extends: inks
    rows: |
      ..kkkkkkkkkkkk..
      .kggggggggggffk.
      .kgfkkkdckkkgfk.
      .kgkj.k54k.jkfk.
      jkgk.k5443k.kfkj
      .kgk.k5443k.kfk.
      jkgk.k5433k.kfkj
      .kgkk544332kkfk.
      jkgk54443322kfkj
      .kgkkkkdckkkkfk.
      .kgk.j.kk.j.kfk.
      .kgkj..jj..jkfk.
      .kgk...jj...kfk.
      kggfk......kgffk
      kkkkk......kkkkk
      ................

  raised_plate:
    extends: inks
    rows: |
      ................
      ..kkkkkkkkkkkk..
      .k555555555544k.
      .k533333333332k.
      .k533333333332k.
      .k533322223332k.
      .k533233334332k.
      .k533233334332k.
      .k533344443332k.
      .k533333333332k.
      .k433333333332k.
      .k422222222222k.
      .k111111111111k.
      .k111111111111k.
      ..kkkkkkkkkkkk..
      ................

  sunken_plate:
    extends: inks
    rows: |
      ................
      ................
      ..kkkkkkkkkkkk..
      .kxxxxxxxxxxxxk.
      .kx11111111111k.
      .kx11111111111k.
      .kx11144441111k.
      .kx11455554111k.
      .kx11455554111k.
      .kx11144441111k.
      .kx11111111111k.
      .kx11111111111k.
      .kx11111111111k.
      .k222222222222k.
      ..kkkkkkkkkkkk..
      ................
