sprites:
  night_thought:
    extends: inks
    rows: |
      ................
      ........kkk.....
      ......kk444kk...
      .....k4455443k..
      ....k445444433k.
      ..kk4444xjx3xjk.
      .k3k4443xxx3xxk.
      .kk33443333332k.
      k3333333333x32k.
      .kk2333333xx2k..
      .k22k2333322k...
      ..kk222222kk....
      .k222k22kk......
      ..kkk.kk........
      ................
      ................

  sleeper:
    extends: inks
    rows: |
      ................
      ..........kkk...
      .........kwwwk..
      ..........kwk...
      .......kkkwwwk..
      ......kwwkkkk...
      ..kkkk.kk.......
      .kffffk.........
      kfgggffkkkkk....
      kfBBBBf44444kk..
      kBxBBx45544443k.
      kBBBBB454444433k
      kwBBB4444343332k
      kwwww3333333222k
      kdddd2222222222k
      .kkkkkkkkkkkkkk.

  chanter:
    extends: inks
    rows: |
      .......kk.......
      ..k...k44k...k..
      .kRk.k4543k.kRk.
      kRwRk454433kRwRk
      .kRkk4xxxx3kkRk.
      .kBkk4xRRx3kkBk.
      .k44k4xxxx3k33k.
      .k444443333332k.
      ..k4444i33322k..
      ...kk44i332kk...
      ....k4iii32k....
      ...k444i3322k...
      ...k44333322k...
      .kk4443333222k..
      kRQRQRQRQRQRQRk.
      .kkkkkkkkkkkkk..

  the_answer:
    extends: inks
    rows: |
      .k............k.
      kBk..........kBk
      kBBk.kkkkkk.kBBk
      .kBBk444433kBBk.
      ..kB45544433Bk..
      ..k4544444332k..
      .k44jjx44xjj32k.
      .k444xx43xx332k.
      k44344333333232k
      k43k4xwxwxwxk32k
      k43k4xxxxxxxk32k
      k43k3wxwxwx2k32k
      kBBk33333322kBBk
      .kkk332kk322kkk.
      ..k3322kk3222k..
      ...kkkk..kkkk...

  sneak_thief:
    extends: inks
    rows: |
      ................
      .........kkk....
      ...kk...k443k...
      ..kiik.k45443k..
      .kijhgk4544433k.
      ..kggkk44xxxx3k.
      .kgggfk4xjxjx3k.
      kggggff443333k..
      kggiggf443332kk.
      kgggfffB433332Bk
      kggffff443332kk.
      .kffffk43332k...
      ..kkkkk33k32k...
      .....k33k.k32k..
      ....kffk..kfffk.
      .....kk....kkk..
