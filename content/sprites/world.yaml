sprites:
  inks:
    abstract: true
    palette:
      k: "#14101a"
      x: "#050408"
      a: "#332e40"
      b: "#544e63"
      c: "#7f7a90"
      d: "#b4b2c4"
      w: "#f4f1ea"
      e: "#3f2a24"
      f: "#6b4630"
      g: "#9c6b40"
      h: "#b8802e"
      i: "#f0c050"
      j: "#fff0a8"
      q: "#6e1f2e"
      r: "#c93a42"
      s: "#f28076"
      o: "#ee8434"
      l: "#24452f"
      m: "#3f7a42"
      p: "#8cc45a"
      t: "#28407a"
      u: "#4f8fd0"
      v: "#a8e4f0"
      B: "#d9cdb0"
      C: "#9c8f78"
      P: "#47305f"
      Q: "#8055a8"
      R: "#c79af0"

  floor_flagstone:
    extends: inks
    rows: |
      3333333332333333
      3333333332333333
      3333333332333333
      3333333333333233
      3323333332333333
      3333333332333333
      3333333322333333
      2223222222222322
      3333233333333333
      3333233333333333
      3333233333333333
      3333333333323333
      3333233333233333
      3333233333333333
      3332233333333333
      2222222322222232

  floor_earth:
    extends: inks
    rows: |
      3333333333333333
      3333333333333333
      3332233333333333
      3333333333323333
      3333333333333333
      3333333333333333
      3333333233333333
      3333333333333223
      3233333333333333
      3333333333333333
      3333333332333333
      3333333333223333
      3333233333333333
      3332233333333333
      3333333333333323
      3333333333333333

  floor_grass:
    extends: inks
    rows: |
      3333333333333333
      3333333333333333
      3323233333333333
      3332333333332333
      3333333333332333
      3333333333333333
      3333333333333333
      3333333323332333
      3333333332323333
      3233333332323333
      3323333333333333
      3333333333333333
      3333323333333333
      3333323233333323
      3333332333333333
      3333333333333333

  floor_tiles:
    extends: inks
    rows: |
      3333333233333332
      3333333233333332
      3333333233333332
      3333333233333332
      3333333233333332
      3333333233333332
      3333333333333333
      2222223332222233
      3333333333333333
      3333333233333332
      3333333233333332
      3333333233333332
      3333333233333332
      3333333233333332
      3333333333333333
      2222223332222233

  floor_void:
    extends: inks
    rows: |
      3333333333333333
      3333333333333333
      3333222333333333
      3322333233333333
      3333333333333233
      3333333333333333
      3333333333333333
      3333333332333333
      3323333333333333
      3333333333333333
      3333333333333333
      3333333323333322
      2333333332222233
      3333333333333333
      3333323333333333
      3333333333333333

  wall_brick:
    extends: inks
    rows: |
      4444433144443431
      4333332143333321
      3322222132222221
      1111111111111111
      4431444443314444
      3321433333214333
      2221322322213222
      1111111111111111
      3333332144444331
      3222222143333321
      2222122132222221
      1111111111111111
      4331444344313444
      3321433333214333
      2221322222213222
      1111111111111111

  wall_cave:
    extends: inks
    rows: |
      2114443211344322
      1144333321433332
      1443333321333332
      1433333221233222
      1333332221122221
      1233222211111111
      1122221144431111
      4111111443333114
      3321114333333143
      3332113333322143
      3332213333222133
      3322211222221133
      2222111122211122
      2211443111111112
      1114332211443111
      2111222114433321

  wall_iron:
    extends: inks
    rows: |
      4444444444444431
      4333333333333321
      4353333333335321
      4331333333333121
      4333333343333321
      4333333433333321
      3222222222222221
      1111111111111111
      4444443144444444
      3333332143333333
      3333532143533333
      3333312143313333
      3333332143333333
      3233332143333323
      2222222132222222
      1111111111111111

  wall_bone:
    extends: inks
    rows: |
      1144431111111111
      1454433114311431
      1444333113444321
      1411311212333221
      1411311213211321
      1343132111111111
      1134332114311431
      1131312113443321
      1111111112211221
      1431143111444311
      1344432114544331
      1233322114113112
      1321132114113112
      1111111113431321
      1443443211343321
      1222222111313121

  wall_crystal:
    extends: inks
    rows: |
      1114111122111211
      1145311121114111
      1455321111145211
      1454321211443211
      1444321411443221
      1443214531443221
      1443214532143221
      1443214432143211
      2143214432113212
      2113114432111122
      1211114321141121
      1141111321453111
      1453121111443211
      1443212211443211
      1143211221143112
      2112112211111122

  door_open:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      2214413333144122
      1143311111133211
      441321xxxx123143
      33111xxxxxx11132
      2143xxxxxxxx4312
      1132xxxxxxxx3211
      4111xxxxxxxx1114
      3143xxxxxxxx4313
      2132xxxxxxxx3212
      1111xxxxxxxx1111
      4143xxxxxxxx4314
      3132xkkkkkkx3213
      2132kkkkkkkk3212
      1111111111111111

  door_locked:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      2211111111111122
      141xdxxdcxxdx141
      431xdxxdcxxdx132
      32ccdccdcccdcb32
      11xxcxxcbxxcxx11
      43xxdxxdcxxdxx43
      32xxdxxdcxxdxx32
      22ccdccdcccdcb22
      11xxcxxcbxxcxx11
      43xxdxxdcxxdxx43
      32xxdxxdcxxdxx32
      32xxdxxdcxxdxx32
      22xxcxxcxxxcxx22
      11kkkkkkkkkkkk11

  door_barred:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      22kkkkkkkkkkkk22
      11kfekfeekfeek11
      43kfekfeekfeek43
      32kfekfeekfeek32
      kkdckkkkkkkkdckk
      iidciiiiiiiidcih
      hhdchhghhhhhdchg
      ggcbggggfgggcbgf
      kkcbkkkkkkkkcbkk
      43keekeeekeeek43
      32kfekfeekfeek32
      32kfekfeekfeek32
      22kfekfeekfeek22
      11kkkkkkkkkkkk11

  door_one_way:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      2255555555555522
      1143434334343411
      431a1a1aa1a1a143
      32xwwxxxxxxwwx32
      22xvwwxxxxwwvx22
      11xxvwwxxwwvxx11
      43xxxvwwwwvxxx43
      32xuxxvwwvxxux32
      22xuuxxvvxxuux22
      11xxuuxxxxuuxx11
      43xxxuuxxuuxxx43
      32xxxxuuuuxxxx32
      22xxxxxuuxxxxx22
      11xxxxxxxxxxxx11

  door_sealed:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      22kkkkkkkkkkkk22
      11k4444444443k11
      43k4333vu3332k43
      32k43v3vu3v32k32
      22k43vuvuuv32k22
      11k433vwwv332k11
      43k4333wv3332k43
      32k4333wv3332k32
      22k433vuuv332k22
      11k43vu33uv32k11
      43k433vuuv332k43
      32k4333vv3332k32
      22k3222222222k22
      11kkkkkkkkkkkk11

  door_keyed:
    extends: inks
    rows: |
      4443144444314443
      3332143333213332
      2214kkkkkkkk4122
      114kgfeggfegk311
      43kggfjiiiegfk43
      32kccjixxihcbk32
      22kggixxxxhgfk22
      11kggixxxxhgfk11
      43kggiixxihgfk43
      32kggiixxihgfk32
      22kggixxxxhgfk22
      11kccixxxxhcbk11
      43kggfhhhhegfk43
      32kgffegffegfk32
      22kffeeffeefek22
      11kkkkkkkkkkkk11

  rock:
    extends: inks
    rows: |
      ................
      ................
      ................
      .....kkkk.......
      ....kddddkk.....
      ...kddddccbk....
      ..kddddcccbbk...
      ..kdddccccbbak..
      .kdcccdccbbbak..
      .kdcccccabbbaak.
      .kdccccabbdddck.
      kdcccccabddccbak
      kdccbccbadccbbak
      kccbbbbbacbbbaak
      .kbbbaaaabbaaak.
      ..kkkkkkkkkkkk..

  pit:
    extends: inks
    rows: |
      .aaaaaa.aaaaaaa.
      abbabbaabbbabbaa
      aaakaakaaakaakaa
      kakkakkkakkkakkk
      kkxkkxxkkxxkkxkk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      kxxxxxxxxxxxxxxk
      .kkkkkkkkkkkkkk.

  spikes:
    extends: inks
    rows: |
      ...k......k.....
      ..kwk....kwk....
      ..kdk....kdk....
      .kwdbk..kwdbk...
      .kdcbk..kdcbk...
      kbdcbakkbdcbak..
      .kkkkkkwkkkkk...
      ......kdk.......
      ..k..kwdbk..k...
      .kwk.kdcbk.kwk..
      .kdkkbdcbakkdk..
      kwdbkkkkkkkwdbk.
      kdcbk.....kdcbk.
      kcbak.....kcbak.
      .kkk.......kkk..
      ................

  barrel:
    extends: inks
    rows: |
      ................
      .....kkkkkk.....
      ...kkgggggfkk...
      ..kggeeeeeeffk..
      ..kgfgggggffek..
      ..kdcccccbbbak..
      .kgggfggfgffeek.
      .kssrrrjrrrrqqk.
      .ksrrrjirrrrqqk.
      .ksrrrjjirrrqqk.
      .krrrrrirrrqqqk.
      .kgggfggfgffeek.
      ..kdcccccbbbak..
      ..kggfggfffeek..
      ...kffffeeeek...
      ....kkkkkkkk....

  flames:
    extends: inks
    rows: |
      .......r........
      .......rr....o..
      ...o..ror.......
      ......roor......
      .....rooor..r...
      ..r..roioor.rr..
      ..rrroiiiorror..
      .rorroijioroor..
      .rooooijiioior..
      .roioijjjiiior..
      .roiijjwjjiior..
      .roiijwwwjiorq..
      ..roijwwwjior...
      ...rooijjiorq...
      ....qrrrrrq.....
      ................

  poison_pool:
    extends: inks
    rows: |
      ................
      ..........R.....
      ....R...........
      .....PPPPP......
      ..PPPQQQQQPPP...
      .PQQRRQQQQQQQP..
      PQQRQQQQQpQQQP..
      PQQQQQQQpPpQQQP.
      .PQQQpQQQpQQQQP.
      .PQQQQQQQQQQQP..
      PQQQQQQRRQQQP...
      PQQpQQQQQQQQQP..
      .PPQQQQPPPQQPP..
      ...PPPP...PP....
      ................
      ................

  slime_puddle:
    extends: inks
    rows: |
      ................
      ................
      ................
      ....22222....22.
      ..223333322..32.
      .23344333332....
      2334333333332...
      23333333343332..
      .23333333333332.
      ..2333433333332.
      .2333333333222..
      .2333322232.....
      ..2222...2..22..
      ................
      ................
      ................

  ice:
    extends: inks
    rows: |
      ................
      ..uuuuuu.uuuu...
      .uvvuuuuuuuuut..
      uvuuuuvuuuuuuut.
      uvuuuvuuuuutuut.
      uuuuwuuvuuutuut.
      uuuvuuvuuutuuut.
      .uvuuvuuuuutuut.
      uuuuvuuuuuuuut..
      uuuuuuuuuuvuuut.
      uuttuuuuuvuuuut.
      uuuutuuuvuuvuut.
      uuuutuuuuuvuuut.
      .tuuuuuuuuuuut..
      ..tttt.tttttt...
      ................

  web:
    extends: inks
    rows: |
      c......d......c.
      .d....cdc....d..
      ..dccc.d.cccd...
      ..cd...d...dc...
      ..c.d.cdc.d.c...
      ..c..d.d.d..c...
      .c..c.ddd.c..c..
      dddddddwddddddd.
      .c..c.ddd.c..c..
      ..c..d.d.d..c...
      ..c.d.cdc.d.c...
      ..cd...d...dc...
      ..dccc.d.cccd...
      .d....cdc....d..
      c......d......c.
      ................

  pillar:
    extends: inks
    rows: |
      ..kkkkkkkkkkkk..
      .kddddddddddcbk.
      .kdcccccccccbak.
      ..kbbbbbbaaaak..
      ...kdcdcbcbak...
      ...kdcdcbcbak...
      ...kdcdcbcbak...
      ...kdcdcbabak...
      ...kdcdcacbak...
      ...kdcdcbcbak...
      ...kdcdcbcbak...
      ...kdcdcbcbak...
      ..kddddcccbbak..
      .kdccccccccbbak.
      .kcbbbbbbbbaaak.
      ..kkkkkkkkkkkk..

  iron_block:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      kdddddddddddddck
      kdccccccccccccbk
      kdcwccccccccwcbk
      kdccaccccccccabk
      kdccccccdcccccbk
      kdcccccdccccccbk
      kdccccdccdccccbk
      kdccccccdcccccbk
      kdcwccccccccwcbk
      kdccaccccccccabk
      kcbbbbbbbbbbbbak
      kbbbbbbbbbbbbaak
      kbacaaaaaaaacaak
      kaaaaaaaaaaaaaak
      .kkkkkkkkkkkkkk.

  tree:
    extends: inks
    rows: |
      ......kkkk......
      ....kkpppmkk....
      ...kppppmmmmk...
      ..kpppmmmmmmlk..
      .kppmmmmlppmmlk.
      .kpmmmmlpmmmmllk
      kpmmlmmmmmmmlllk
      kmmppmlmmmllmllk
      kmpmmmmllmmmlllk
      .kmmmlllllllllk.
      ..klllkfeklllk..
      ...kkkgfekkkk...
      .....kgffek.....
      ....kkgffekk....
      ...kggfefeeek...
      ....kkkkkkkk....

  bush:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ................
      .....kkk........
      ...kkppmk.kk....
      ..kpppmmmkpmk...
      .kppmmmmmpmmmk..
      .kpmmsmlmmmmllk.
      kpmmmmmmmmsmllk.
      kpmlppmmlmmlllk.
      kmmmmmmlmmllllk.
      .kmlmsllllllllk.
      ..kllllklllllk..
      ...kkkk.kkkkk...

  flowers:
    extends: inks
    rows: |
      ................
      ...w............
      ..wiw......R....
      ...w......RjR...
      ...m.......R....
      ...mm......m....
      ..lm......mm....
      ...........ml...
      .......v........
      ......vjv.......
      ..l....v.....w..
      ...l...m....wiw.
      ......mm.....w..
      .......ml....m..
      ................
      ................

  bones:
    extends: inks
    rows: |
      ................
      ..kkkk..........
      .kwBBBk......k..
      kwBBBBCk....kBk.
      kBkBkBCk...kBBCk
      kBBBBCCk..kBkkk.
      .kBCBCk.kkBk....
      ..kkkk.kBCk.....
      ........kCk.....
      .k......kk......
      kBkkkkkkBk......
      .kBBBBBCk.......
      kCkkkkkkCk......
      .k......k.......
      ................
      ................

  rubble:
    extends: inks
    rows: |
      ................
      ................
      .........kk.....
      ...kk...kdck....
      ..kdck.kdccbk...
      .kdccbk.kbbak...
      .kcbbak..kkkk...
      ..kkkk.kkk.kck..
      ..k...kddck.k...
      .kck.kdcccbk.kk.
      ..kkkkcbbbakkdck
      ..kdckkkkkk.kbak
      ..kbak.......kk.
      ...kk...........
      ................
      ................

  brazier:
    extends: inks
    rows: |
      ........k.......
      .....k.kok......
      ....kokkookk....
      .....kkoiokok...
      .....koijiook...
      ....kooijjiok...
      ..kkkoijwjiork..
      .kdddddcccccbbk.
      ..kcbbbbbbbaak..
      ...kcbbbbbaak...
      ....kkcbaakk....
      ......kcbk......
      ......kcbk......
      ....kkcbbakk....
      ...kccbkkbaak...
      ....kkk..kkk....

  chest:
    extends: inks
    rows: |
      ................
      ................
      ................
      ...kkkkkkkkkk...
      ..kgggggggggfk..
      .kgihggggggihfk.
      kggihffffffihfek
      kgfihffffffihfek
      kffihffffffiheek
      kiiiiihjihhhhhhk
      keeeeeeikheeeeek
      kgfihffihhfihfek
      kgfihffffffihfek
      kffihffffffiheek
      khhhhhhhhhhhhhhk
      .kkkkkkkkkkkkkk.

  chest_open:
    extends: inks
    rows: |
      ................
      ..kkkkkkkkkkkk..
      .kiiiiiiihhhhhk.
      .kifffffffffehk.
      .kifeeeeeeeeehk.
      .kifeeeeeeeeehk.
      .khhhhhhhhhhhhk.
      kixxxxxxxxxxxxhk
      kixxxxxxxxxxxxhk
      kiiiiihjihhhhhhk
      keeeeeeiiheeeeek
      kgfihffffffihfek
      kgfihffffffihfek
      kffihffffffiheek
      khhhhhhhhhhhhhhk
      .kkkkkkkkkkkkkk.

  anvil:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      .....kkkkkkkkkk.
      .kkkkwwdddddddck
      kwdddddcccccccbk
      .kbccccccccbbbak
      ..kkbbbcbbbaakk.
      ....kkkcbbakk...
      .....kkcbbakk...
      ....kdccbbbbak..
      ...kccbbaabbaak.
      ...kgggffffffek.
      ...kgffeffefeek.
      ....kkkkkkkkkk..

  lore_stone:
    extends: inks
    rows: |
      ................
      .....kkkk.......
      ....kdddck......
      ...kddcccbk.....
      ..kddcccccbk....
      ..kdcvvcvcbk....
      ..kdccccccbak...
      ..kdcvcvvcbak...
      ..kdccccccbak...
      ..kdcvvvccbak...
      ..kdccccccbak...
      ..kdcvcvcbbak...
      ..kccccccbbak...
      ..kmcbbbbbaak...
      .kmmmbbbbaamlk..
      ..kkkkkkkkkkk...

  stairs:
    extends: inks
    rows: |
      .kkkkkkkkkkkkkk.
      kdddddddddddddck
      kdxxxxxxxxxxxxbk
      kdkxxxxxxxxxxkbk
      kdkkxaaaaaaxkkbk
      kdakxxxxxxxxkkbk
      kdakbbbbbbbbkkbk
      kdakaaaaaaaakkbk
      kdakkkkkkkkkkkbk
      kdaccccccccccabk
      kdabbbbbbbbbbabk
      kdkkkkkkkkkkkkbk
      kdwdddddddddddbk
      kdccccccccccccbk
      kcbbbbbbbbbbbbak
      .kkkkkkkkkkkkkk.

  pedestal:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ................
      ...kkkkkkkkkk...
      ..kdddddddddck..
      .kddddddddcccbk.
      ..kcbbbbbbbaak..
      ...kkdccbbakk...
      ..kdccccccbbak..
      .kcbbbbbbbbaaak.
      ..kkkkkkkkkkkk..

  rug:
    extends: inks
    rows: |
      ................
      ................
      .kkkkkkkkkkkkkk.
      CkCCCCCCCCCCCCkC
      .kCttttttttttCk.
      CkCtPttPPttPtCkC
      .kCtttPttPtttCk.
      CkCttPttttPttCkC
      .kCttPttttPttCk.
      CkCtttPttPtttCkC
      .kCtPttPPttPtCk.
      CkCttttttttttCkC
      .kCCCCCCCCCCCCk.
      .kkkkkkkkkkkkkk.
      ................
      ................

  keeper:
    extends: inks
    rows: |
      ......kkk.......
      .....kRQQk......
      ....kRQQQPk.....
      ...kRQQQQQPk....
      ..kRQxxxxxQPk...
      ..kQQxixixPPk...
      ..kQQxxxxxPPkk..
      ..kPQQxxxPPkkck.
      .kRQPQQQPPPPBcck
      kRQQQPiPQQPPkhk.
      kRQQQQhQQPPkhjhk
      kQBBQQhQQPPkiwik
      .kQQQQhQQPPkhhhk
      .kQQPQhQPPPkkkk.
      kQQPPPhPPPPPk...
      .kkkkkkkkkkk....

  campfire:
    extends: inks
    rows: |
      ................
      ................
      ................
      .......k........
      ......kok.k.....
      ...k.kookkok....
      ..kokkoiokk.....
      ...kkoiiook.....
      ...kooijiokk....
      ...koijjjiork...
      ..kroijwjiork...
      ..kroijwwiork...
      .kggroijioggfk..
      kgffegffgffffek.
      kcbkdcbkdcbkcbk.
      .kk.kkk.kkk.kk..

  campfire_out:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ................
      ........k.......
      .......kbk......
      ......kbk.......
      ......kbk.......
      .......kbk......
      .....kk.kkk.....
      ...kkfekkeekk...
      ..kgfeeaaeeffk..
      .kgfeacbqbaefek.
      kcbkdcbkdcbkcbk.
      .kk.kkk.kkk.kk..

  altar:
    extends: inks
    rows: |
      ................
      ..k..........k..
      .kjk........kjk.
      .kok..kkkk..kok.
      .kBk.kiiihk.kBk.
      .kBk..kihk..kBk.
      .kCkkkihhhkkkCk.
      kddddsrrrrqdddck
      kdcccrrrrrqcccbk
      .kbbbrrirrqaaak.
      ..kdcriiirqbak..
      ..kdcrrirrqbak..
      ..kdccrrrqbbak..
      .kddcccrqcbbbak.
      kcbbbbbbbbbaaaak
      .kkkkkkkkkkkkkk.

  cage:
    extends: inks
    rows: |
      ......kkk.......
      ....kkdcbkk.....
      ..kkdddccbbkk...
      .kddcccccbbbak..
      .kdxxcxxxcxxbk..
      .kdxxcvwvcxxbk..
      .kdxvwwwwwvxbk..
      .kdxvwtwtwvxbk..
      .kdxvcwwwcvxbk..
      .kdxucvwvcuxbk..
      .kdxxcvvucxxbk..
      .kdxxcxuxcxxbk..
      .kdxxcuxxcxxbk..
      kdddccccccbbbak.
      kcbbbbbbbbaaaak.
      .kkkkkkkkkkkkk..

  cage_open:
    extends: inks
    rows: |
      ......kkk.......
      ....kkdcbkk.....
      ..kkdddccbbkk...
      .kddcccccbbbak..
      .kdk.c...c.kbk..
      .kdk.c...c.kbk..
      .kdkd.....ckbk..
      .kdd.......cbk..
      .kdd.......cbk..
      .kdd.......cbk..
      .kdkc.....ckbk..
      .kdk.c...c.kbk..
      .kdk.c...c.kbk..
      kdddccccccbbbak.
      kcbbbbbbbbaaaak.
      .kkkkkkkkkkkkk..

  gong:
    extends: inks
    rows: |
      ................
      .kkkkkkkkkkkkkk.
      kgggggggggggggfk
      .kgfeeCeeCeefek.
      .kgfkkCkkCkkfek.
      .kgfkkjiihkkfek.
      .kgfkjiiiihkfek.
      .kgfjiihhiihfek.
      .kgfiihjihihfek.
      .kgfiihihhihfek.
      .kgfiiihhihhfek.
      .kgfkiiiihhkfek.
      .kgfkkhhhhkkfek.
      .kgfk.kkkk.kfek.
      kggfek....kgfeek
      .kkkk......kkkk.

  grave:
    extends: inks
    rows: |
      ................
      ................
      .....kkkkkk.....
      ....kddddcck....
      ...kddcccccbk...
      ..kddccaacccbk..
      ..kdcccaaccbak..
      ..kdcaaaaaabak..
      ..kdcccaaccbak..
      ..kdcccaaccbak..
      ..kdcccaacbbak..
      ..kdccccccbbak..
      ..kmcccccbbbak..
      .kmmfmfffffemlk.
      .kfffefeeeeeeek.
      ..kkkkkkkkkkkk..

  archway:
    extends: inks
    rows: |
      .....kkkkkk.....
      ...kkdddccckk...
      ..kddcbdcbccbk..
      .kddccbccbbbbak.
      .kdbcbkkkkbbaak.
      kddcbk....kcbbak
      kdcbk......kcbak
      kbbbk......kbaak
      kdcbk......kcbak
      kdcbk......kcbak
      kbbbk......kbaak
      kdcbk......kcbak
      kmcbk......kcbak
      kdmcbk....kcbmak
      kmbbbk....kbmlak
      .kkkk......kkkk.

  bomb_lit:
    extends: inks
    rows: |
      ................
      ..........k.k...
      .........kjkok..
      ........kiwjk...
      .......kCkikok..
      ......kCk.k.k...
      ....kkdcbkk.....
      ...kbbbbbaak....
      ..kbddbbbbaak...
      .kbbdbbrrbaaak..
      .kbbbbrsrraaak..
      .kbbbbrrrqaaak..
      .kabbbbqqaaaak..
      ..kaaaaaaaaak...
      ...kaaaaaaak....
      ....kkkkkkk.....

  shot:
    extends: inks
    rows: |
      ................
      ................
      ................
      ................
      ......1111......
      .....134431.....
      ....13555431....
      ....14555431....
      ....14554431....
      ....13444321....
      .....133321.....
      ......1111......
      ................
      ................
      ................
      ................
