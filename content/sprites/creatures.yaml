sprites:
  warrior:
    extends: inks
    rows: |
      .....kkk......k.
      ...kkuvvk....kwk
      ..kuu5554k..kwdk
      ..ku555543k.kwdk
      ...k554443k.kwdk
      ...k5kvkvk..kwdk
      ...k44kkk2k.kwdk
      ..kkk4432kkkkwdk
      .k5542332543iihk
      k5iih55443324gk.
      k5ivh454432kkhk.
      k4iih44332k..k..
      .khhkgfif2k.....
      ..kk543k432k....
      ...k4432k322k...
      ....kkkk.kkk....

  wanderer:
    extends: inks
    rows: |
      ................
      ................
      .....kkkk.......
      ...kk5544k......
      ..k5555443k.....
      ...k5544443k....
      ...k54xxxx32k...
      ...k44xvxvx2k...
      ...k43xxxxx2k...
      ...krsrrrrqkk...
      ..krr454332khk..
      ..kq5443332hjhk.
      ...k4443322ihik.
      ..k44333322kkk..
      ...kkfekfek.....
      .....kk.kk......

  slime:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ......kkkk......
      ....kk4443kk....
      ...k44544333k...
      ..k4555433332k..
      .k445433333332k.
      .k443wk33wk332k.
      k4433kk33kk3322k
      k43333333333322k
      k33333311333222k
      k23333333322221k
      .k222222222111k.
      ..kkkkkkkkkkkk..

  slime_small:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ........k.......
      ......kk4k......
      .....k4443k.....
      ....k455333k....
      ...k44k33k32k...
      ...k43k33k32k...
      ...k33333322k...
      ....k222211k....
      .....kkkkkk.....

  slime_horned:
    extends: inks
    rows: |
      ................
      ...k.........k..
      ..kwk.......kwk.
      .kwBk.......kBwk
      .kBBk.kkkk..kBCk
      .kBBCk4443kkBBCk
      ..kBC4554333BCk.
      ...k445433333kk.
      ..k443113331132k
      ..k4333wk33wk32k
      .k44333kk33kk22k
      .k4333333333322k
      k43333331111322k
      k33333333333221k
      .k222222222111k.
      ..kkkkkkkkkkkk..

  slime_spitter:
    extends: inks
    rows: |
      ........kkkkk...
      .......k45543k..
      .......k4xxx2k..
      ........k432k...
      ......kk4432k...
      .....k444332k...
      ....k4554332k...
      ....k45433332k..
      ....k4wk3wk32k..
      ....k4kk3kk32k..
      ....k43333322k..
      ...k443313322k..
      ...k433333322k..
      ..k44333332221k.
      ...k222222111k..
      ....kkkkkkkkk...

  slime_bloated:
    extends: inks
    rows: |
      ................
      ..........kkk...
      ..kkk....kjjpk..
      .kjjpk..kjjppmk.
      kjjppmkkkjpppmk.
      kjpppm4443pmmk..
      .kpmm5543333k...
      ..k4454333332kk.
      ..k431k33k132jpk
      .k443kk33kk3ppmk
      kjp33333333332mk
      kppm3311133222k.
      .km3331p13jp22k.
      .k33333p33pm221k
      ..k22222222211k.
      ...kkkkkkkkkkk..

  slime_shelled:
    extends: inks
    rows: |
      ................
      ................
      ................
      ..........kkk...
      .........kBBCk..
      ....kkkkkwBBBCk.
      ...k4443kBBffBCk
      ..k455433BfBBfCk
      .k4454333BfBfBCk
      .k43wk3wkBfBCCCk
      k443kk3kkBBfffgk
      k43333333CBBCCgk
      k333331132CCCgk.
      k2333333221ggfk.
      .k222222211kkk..
      ..kkkkkkkkk.....

  slime_mother:
    extends: inks
    rows: |
      ....kk.kk.kk....
      ...kwBkwBkwBk...
      ...kBC4BC3BCk...
      ..k4455443333k..
      .k445543333332k.
      .k451133331132k.
      k443wk3333wk322k
      k433kk3333kk322k
      k43333311333322k
      k43wB333333wB22k
      k3wBBC3wB3wBBC2k
      k3BBCCwBBCBBCC2k
      k33CC3BBCC3CC21k
      k233333CC332221k
      .k222222222111k.
      ..kkkkkkkkkkkk..

  slime_twin:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ...kkk..........
      ..k443k....kkk..
      .k45543k..k443k.
      k445433k.k45432k
      k4wk3wk2k445332k
      k4kk3kk2k4wk3wk.
      k433333214kk3kk.
      k43311332433332k
      k33333332331122k
      k23333221233221k
      .k222211kk2211k.
      ..kkkkkk..kkkk..

  the_hollow:
    extends: inks
    rows: |
      ...k..kkkk..k...
      ..k5kk5543kk3k..
      ...k45444332k...
      ....kxvxxvxk....
      .kkkk4xxxx2kkkk.
      k554kk4332kk443k
      k54434444333432k
      k432443xxx33321k
      .kkk43xxxxx2kkk.
      k43k43xxxxx2k32k
      k43k43xxxxx2k21k
      k543k33xxx4k432k
      k4k3k233444k3k1k
      .k.k432kk321k.k.
      ..k4432kk3221k..
      ...kkkk..kkkk...

  chaser:
    extends: inks
    rows: |
      ....k.......k...
      ...kBk.....kBk..
      ...kBCkkkkkBCk..
      ....kC44433Ck...
      ....k4543333k...
      ...k44113311k...
      ...k433jk3jk2k..
      ...k433333332k..
      ...k3kwkwkwk2k..
      ...kk3kwkwk2k...
      ..k3kk33322kk...
      ..k2k4433323Bk..
      ...k2233322kk...
      ....kk3kk32k....
      ....k32kk322k...
      .....kk..kkk....

  shooter:
    extends: inks
    rows: |
      ................
      .....kkkkkk.....
      ...kk444333kk...
      ..k4455433332k..
      .k445Bwwwww332k.
      .k44wwwwrrww32k.
      k443wwwrkwrw322k
      k433wwwrkkrB322k
      .k33BwwwrrBB22k.
      .k233CBBBBC221k.
      ..k2233222211k..
      ...k3kk32kk2k...
      ..k3k.k3k.k2k...
      ..k2k..k2k.k1k..
      ...k....k...k...
      ................

  orbiter:
    extends: inks
    rows: |
      ................
      .....k....k.....
      .kk.kBk..kBk.kk.
      k44kkkBkkBkkk33k
      k4554kkBBkk4432k
      k45444krrk44332k
      k44k53kBCk35k22k
      .k45533BC33442k.
      ..k3333BC3222k..
      ...k443BC332k...
      ..k4532BC2342k..
      ..k432kBCk232k..
      ..k32k.kCkk21k..
      ...kk...k..kk...
      ................
      ................

  turret:
    extends: inks
    rows: |
      ..kk.kkkk.kk....
      .k44k4443k32k...
      .k45444433322k..
      .k44333333322k..
      .k41111311112k..
      .k43ojk3ojk22k..
      .k43333433322k..
      .k43334233222k..
      .k433kkkkk322k..
      .k433koijk322k..
      .k333kkkkk221k..
      ..k233322221k...
      ..k432323221k...
      .k44433333322k..
      k4332222222211k.
      .kkkkkkkkkkkkk..

  tank:
    extends: inks
    rows: |
      ................
      ......kkkk......
      ..kkkk4443kkkk..
      .k444145432332k.
      k45541rk3r14332k
      k45431333314332k
      k44332w11w23322k
      k43314222231322k
      k43214433321321k
      k4321443332k321k
      k443k333322k432k
      k5432kfgifk4432k
      k4322k3322k3321k
      .k21k32kk32k21k.
      ..kk432kk322kk..
      ....kkk..kkk....

  glutton:
    extends: inks
    rows: |
      ....kk...kk.....
      ...k44kkk43k....
      ..k4wk444wk3kk..
      .k45kk433kk332k.
      k44543333333332k
      k44kwkwwkwwkw32k
      k43xwxxwxxwxxx2k
      k43xxxxxxxxxxx2k
      k43xxxqqqqxxxx2k
      k43xxqrssrqxxx2k
      k33xwqrrrrqwxw2k
      k333wwkwwkwwk22k
      .k233333333221k.
      ..k32222222k1k..
      .k432kkkkk322k..
      ..kkk.....kkk...

  hoarder:
    extends: inks
    rows: |
      ....k.k.........
      ...kgkgk........
      ...kkBik........
      ..kggggfk.......
      .kgBgggffk.k....
      kgBggggffek4k...
      kgggihgff4443k..
      kggghhff454333k.
      kgfgggff43jk3j2k
      kfffffe44333333k
      .kfeee443331w2k.
      ..kk4433322kkk..
      ...k4332k32ik...
      ...k32k32kkk....
      ..k432k432k.....
      ...kkk.kkk......

  sentinel:
    extends: inks
    rows: |
      .......kk.......
      ......k54k......
      .....k5543k.....
      ..k.k554432k.k..
      .k4kk544332kk4k.
      k45k55kkkk32k43k
      k43k5kwvvwk2k32k
      k32k4kvxxvk2k21k
      .k2k43kvvk21k1k.
      ..kk443kk221kk..
      ....k433221k....
      ....k433221k....
      .....k3321k.....
      ......k21k......
      .......kk.......
      ................

  the_clamour:
    extends: inks
    rows: |
      ......k..k......
      .....k4kk2k.....
      ....k444333k....
      ...k45543333k...
      ..k454wxxw332k..
      ..k443xrrx332k..
      ..k443wxxw332k..
      ..k4433333322k..
      ..k4wxw33wxw2k..
      ..k4xqx33xqx2k..
      ..k4433333322k..
      .k443xwxxwx322k.
      k55444444333322k
      .k2xxxxihxxxx1k.
      ..kkkkkhhkkkkk..
      .......kk.......

  wolf:
    extends: inks
    rows: |
      ................
      ................
      .........k.k....
      ........k4k4k...
      .k......k4342k..
      k4k....k44433k..
      k43k..kk443jk3k.
      .k43kk444333444k
      .k3344443333wkwk
      ..k45443332222k.
      ..k433333342kk..
      ..k433222342k...
      ..k32k21k32k2k..
      ..k3kk2kk3kk2k..
      ..k43k21k43k21k.
      ...kk.kk.kk.kk..

  boar:
    extends: inks
    rows: |
      ................
      ................
      ................
      .....k.k.k......
      ...kk2k2k2kk....
      ..k2232323k4k...
      .k44544333142k..
      k245433333333kk.
      .k443333323jkkwk
      .k43333332333swk
      .k333333323w3ssk
      .k233333322ww2k.
      ..k322222221kk..
      ..k32k21k32k1k..
      ..kffkeekffkek..
      ...kk.kk.kk.k...

  wasp:
    extends: inks
    rows: |
      ................
      ....kk..kk......
      ...kvwkkwvk.....
      ..kvwwvkwvk.k.k.
      ...kvvwvvk.k3k3k
      ....kkvvkk.k33k.
      ...k444k43k443k.
      ..k4544143344rrk
      .k4111113324333k
      .k44333k22kk22k.
      .k11111k2k2kkk..
      .k4332kk2kk2k...
      ..k32k..k..k....
      ...kwwk.........
      ....kk..........
      ................

  thornling:
    extends: inks
    rows: |
      ................
      .......k........
      ....k.kBk..k....
      ...kBkk4kkkBk...
      ..k.k44443Bk....
      .kBk4554333k.k..
      ..k445433333kBk.
      ..kk4jk33jk32k..
      .kBk4kk33kk2kk..
      ..k3333333322Bk.
      ...k33k1k322kk..
      ..kBk333222kBk..
      ...k.kgffek.k...
      ....kgfkkfek....
      ...kgfk..kfek...
      ....kk....kk....

  spore_cap:
    extends: inks
    rows: |
      ................
      ...k........k...
      ..kpk.kkkk.kpk..
      ...kkk4443kkk...
      ...k44ww4333k...
      ..k455wB333w2k..
      .k4443333333B2k.
      k44wB3333wB3322k
      k33BB3333BC2221k
      .k222222222211k.
      .kkkkCCCCCCkkkk.
      kpk.kBkBBkCk.kpk
      .k..kBkBBkCk..k.
      ....kBBBBCCk....
      ...kBBCkBBCCk...
      ....kkk.kkkk....

  root_knight:
    extends: inks
    rows: |
      ....k.k......k..
      ...kpkmkk...kBk.
      ...k4443pk.kgBk.
      ..k454332k.kgBk.
      ..k4kkkk2k.kgBk.
      ..k4kpkp2k.kgBk.
      .kk433k32kkkgBk.
      km441332143kgfk.
      kggggf44332pmmmk
      kgpmfe432333fkk.
      kgmmfe3232kkfk..
      kgfffe3232k.k...
      .kffe32k32k.....
      ..k4k32k323k....
      .k43k21k2k21k...
      ..kk.kk.k.kk....

  barrow_archer:
    extends: inks
    rows: |
      ....kkkk...k....
      ...k4443k.kgk...
      ..k454332kCkgk..
      ..k4BBBB2kCkkgk.
      ..k4kBkB2kCkkgk.
      .kw3BBBC2kCk.kgk
      .kgkBCBCkkCkkkgk
      .kf443332gggggwk
      .kf4433BBBCkkBfk
      ..k433322kCk.kfk
      ..k4fgif2kCkkfk.
      ..k433222kCkkfk.
      ..k3k32k2kCkfk..
      ...kBkkBk.kfk...
      ...kBCkBCk.k....
      ....kk.kk.......

  barrow_priest:
    extends: inks
    rows: |
      ......k......k..
      .....k4k....kvk.
      ....k453k..kvwuk
      ...k45i32k..kuk.
      ...k4iih2k.kgkfk
      ..k44BBBC2k.kgk.
      ..k43kBkC2k.kgk.
      ..k43BBBC2k.kgk.
      ..k43BCBC2k.kgk.
      .k4443i3322kBgk.
      k44543i333322fk.
      k4B433i3222kkfk.
      .kk433i3222kkfk.
      .k4433i33222kfk.
      k44332h22221kfk.
      .kkkkkkkkkkk.k..

  the_gatekeeper:
    extends: inks
    rows: |
      .k.k.k....k.k.k.
      kBkBkBk..kBkBkCk
      kBBBkBk..kBkBCCk
      .kkBBCkkkkBCCkk.
      ..kkkC4443Ckkk..
      .kmpk454332kpmk.
      kddcm4pkkp2mdcbk
      kdccb433332dcbak
      kcbb413kk213bbak
      k43k44322332k32k
      k43k432pp232k32k
      kdcbk32pm22kdcbk
      kcbak333222kcbak
      .kkk432kk322kkk.
      .k44321kk32221k.
      ..kkkkk..kkkkk..
