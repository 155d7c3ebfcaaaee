sprites:
  arcade_hatch:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      kcccccccccccccck
      kcbbbbbbbbbbbbck
      kcb3333333333bck
      kcbd33333333dbck
      kcaaaaaaaaaaaack
      kcdcdccccccdcdck
      kcaaaaaiiaaaaack
      kcb3333ii3333bck
      kcaaaaaaaaaaaack
      kcdcdccccccdcdck
      kcaaaaaaaaaaaack
      kcbd33333333dbck
      kcb3333333333bck
      kcccccccccccccck
      .kkkkkkkkkkkkkk.

  arcade_trapdoor:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      k54444444444444k
      k4gggggggggggg2k
      k4ffffffffffff2k
      k43333333333332k
      k4xxxxxxxxxxxx2k
      k4xxixxxxxxixx2k
      k4xxiiiiiiiixx2k
      k4xxhxxxxxxhxx2k
      k4xxhhhhhhhhxx2k
      k4xxfxxxxxxfxx2k
      k4xxffffffffxx2k
      k4xxexxxxxxexx2k
      k4xxxxxxxxxxxx2k
      k42222222222222k
      .kkkkkkkkkkkkkk.

  arcade_locked_chest:
    extends: inks
    rows: |
      ................
      ...kkkkkkkkkk...
      ..k5444444444k..
      .k5tttttttttt4k.
      k5uu3uuuuuu3uu4k
      k4tt3tttttt3tt2k
      k43333333333332k
      k4aa3awwwwa3aa2k
      k4tt3twxxwt3tt2k
      k4uu3uwxxwu3uu2k
      k4tt3twwwwt3tt2k
      k4tt3tttttt3tt2k
      k42222222222222k
      .kkkkkkkkkkkkkk.
      ................
      ................

  arcade_open_chest:
    extends: inks
    rows: |
      ................
      ................
      ..kkkkkkkkkkkk..
      .k544444444444k.
      .k4tttttttttt2k.
      .k4tttttttttt2k.
      k53333333333334k
      k4xxxxxxxxxxxx2k
      k4xxxxxxxxxxxx2k
      k43333333333332k
      k4tt3tttttt3tt2k
      k4tt3tttttt3tt2k
      k42222222222222k
      .kkkkkkkkkkkkkk.
      ................
      ................

  arcade_microphone:
    extends: inks
    rows: |
      ......kkkk......
      .....k5444k.....
      ....k5a33a4k....
      ....k43aa32k....
      ...kk4a33a2kk...
      ..kck433332kck..
      ..kckk4332kkck..
      ...kcccccccck...
      ....kkkcckkk....
      ......kcck......
      ......kcck......
      ......kcck......
      ....kkkcckkk....
      ...kbbbbbbbbk...
      ....kkkkkkkk....
      ................

  arcade_notary:
    extends: inks
    rows: |
      .....kkkkkk.....
      ....kaaaaaak....
      ...kkaaaaaakk...
      ..kaaaaaaaaaak..
      ...kddddddddk...
      ...kdjddddjdk...
      ...kddddddddk...
      ..k5333ww3334k..
      .k53333ww33334k.
      .k4dBBBBBBBBd2k.
      .k43BccccccB32k.
      .k43BBBBBBBB32k.
      .k43BccBBccB32k.
      .k43BBBrrBBB32k.
      k52222222222224k
      .kkkkkkkkkkkkkk.

  arcade_cabinet:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      k54444444444444k
      k43333333333332k
      k22222222222222k
      k4eeeee33eeeee2k
      k4epeie33eiepe2k
      k4eeeee33eeeee2k
      k4ccccc33ccccc2k
      k4eeeee33eeeee2k
      k4eiepe33epeie2k
      k4eeeee33eeeee2k
      k4ccccc33ccccc2k
      k4eeeee33eeeee2k
      k43222222222232k
      k22kkkkkkkkkk22k
      .kk..........kk.

  arcade_desk_lamp:
    extends: inks
    rows: |
      ................
      ....kkkkkkkk....
      ...k54444444k...
      ..k5333333334k..
      .k533333333334k.
      ..kjjjjjjjjjjk..
      ...kkjkhhkjkk...
      .....kkhhkk.....
      .....kkhhkk.....
      ..kkkhhhhhhkkk..
      .kggggggggggggk.
      .kffffffffffffk.
      .kfkkkkkkkkkkfk.
      .kfk........kfk.
      ..k..........k..
      ................

  arcade_loose_cord:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ....333.........
      ...3...3........
      ...3...3..33....
      ....333333..3...
      ......3.....3...
      ...333.....3....
      ...........hh...
      ................
      ................
      ................
      ................
      ................

  arcade_live_cable:
    extends: inks
    rows: |
      ................
      ................
      ................
      .......w........
      ...5..5.....w...
      ....55.....5....
      ..aaa5....a5a...
      .a333aa..a333a..
      .3aaa33aa3aaa33.
      .a...aa33a.5.aa.
      .....5.aa...5...
      ....w......w....
      ................
      ................
      ................
      ................

  arcade_spark_gap:
    extends: inks
    rows: |
      ................
      ...k...kk...k...
      ..kwkkkwwkkkwk..
      .k52k5k55k5k44k.
      k533wk5kk5kw334k
      .k42k.k..k.k42k.
      .kcck......kcck.
      kddddk....kddddk
      .kcck......kcck.
      kddddk....kddddk
      .kcckkkkkkkkcck.
      kffffffffffffffk
      kfihffffffffhifk
      keeeeeeeeeeeeeek
      .kkkkkkkkkkkkkk.
      ................

  arcade_desk_bell:
    extends: inks
    rows: |
      ................
      ......kkkk......
      .....kddddk.....
      .....kkddkk.....
      ....k543344k....
      ...k5j3333j4k...
      ..k5j333333j4k..
      ..k4333333332k..
      ..k4333333332k..
      .kbbbbbbbbbbbbk.
      ..kggggggggggk..
      ..kfkkkkkkkkfk..
      ..kfk......kfk..
      ...k........k...
      ................
      ................

  arcade_mast:
    extends: inks
    rows: |
      .......kk.......
      .k.k.kkrrkk.k.k.
      k5k5k5k42k5k5k5k
      k44343433434342k
      k4k4k4k42k4k4k4k
      .k.kkkk42kkkk.k.
      ..k5444334444k..
      ...kkkk42kkkk...
      .....k5kk5k.....
      .....k4442k.....
      ....k5kkkk5k....
      ....k444442k....
      ...k5kkkkkk5k...
      ..kbbbbbbbbbbk..
      ...kkkkkkkkkk...
      ................

  arcade_monitor:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      kcccccccccccccck
      kcxxxxxxxxxxxxck
      kcx3333333333xck
      kcx3553333553xck
      kcx3533333353xck
      kcx3333333333xck
      kcx2222222222xck
      kcx3333333333xck
      kcxxxxxxxxxxxxck
      kcccccccccccccck
      kcpbbbbbbbbbbpck
      .kkkbbkkkkbbkkk.
      ..kbbbbbbbbbbk..
      ...kkkkkkkkkk...
      ................

  arcade_loudspeaker:
    extends: inks
    rows: |
      ..kkkkkkkkkkkk..
      .kbbbbbbbbbbbbk.
      .kbaaaaaaaaaabk.
      .kbaaa3333aaabk.
      .kbaaa3333aaabk.
      .kbaaaaaaaaaabk.
      .kbaa333333aabk.
      .kba33xxxx33abk.
      .kba3xxddxx3abk.
      .kba3xxddxx3abk.
      .kba33xxxx33abk.
      .kbaa333333aabk.
      .kbaaaaaaaaaabk.
      .kbbbbbbbbbbbbk.
      ..kkkkkkkkkkkk..
      ................

  arcade_spotlight:
    extends: inks
    rows: |
      ....2.2222.2....
      ..22........22..
      .2............2.
      .2...3.33.3...2.
      2...3......3...2
      ...3..4444..3...
      2....455554....2
      2..3.455554.3..2
      2..3.455554.3..2
      2....455554....2
      ...3..4444..3...
      2...3......3...2
      .2...3.33.3...2.
      .2............2.
      ..22........22..
      ....2.2222.2....

  arcade_snow:
    extends: inks
    rows: |
      ....1...........
      ............3.1.
      ..1..2...3.2.11.
      .1.......1.221..
      ..1.1...13.2....
      ..33.....1......
      .....13..3.1....
      ..3...1....3.1..
      ......3.3.213...
      .2.1.1..111..11.
      ..1......2..1...
      ..3.31.11.1.3...
      1.12...11....13.
      ...13111.....3..
      .1.2...3.2121...
      .1..........1...

  arcade_dead_air:
    extends: inks
    rows: |
      2222222222222222
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxaaaaxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
      xxxxxxxxxxxxxxxx
