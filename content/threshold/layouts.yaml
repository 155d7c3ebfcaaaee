x-legend: &legend
  "0": rock
  O: pit
  "^": spikes
  B: barrel
  P: pillar
  W: barrow_web
  "*": bramble
  T: tree
  b: bush
  f: flowers
  F: brazier
  C: chest
  A: station
  K: keeper

layouts:
  # Dungeon rooms. Their sizes vary and a door may be anywhere along a wall, so these are centrepieces.
  threshold_biers:
    legend: *legend
    rows: |
      .........
      .00...00.
      ...e.e...
      .........
      ...e.e...
      .00...00.
      .........
  threshold_open_grave:
    legend: *legend
    rows: |
      .........
      ..e...e..
      ...OOO...
      ...OOO...
      ..e...e..
      .......0.
      .........
  threshold_webbed_corners:
    legend: *legend
    rows: |
      WW.....WW
      W..e....W
      .....e...
      ....P....
      ...e.....
      W....e..W
      WW.....WW
  threshold_oil_jars:
    legend: *legend
    rows: |
      0.......0
      ..Be.....
      .....e...
      ....^....
      ...e.....
      .....eB..
      0.......0
  threshold_fallen_roof:
    legend: *legend
    rows: |
      00.......
      0..e..O..
      ..0...O..
      ....e....
      ..e...0..
      .....e..0
      .......00
  threshold_spike_aisle:
    legend: *legend
    rows: |
      .........
      ..^^.^^..
      ...e.e...
      .........
      ...e.e...
      ..^^.^^..
      .........
  threshold_ossuary:
    legend: *legend
    rows: |
      O.......O
      ..P.e.P..
      .........
      ..e.W.e..
      .........
      ..P.e.P..
      O.......O
  threshold_root_break:
    legend: *legend
    rows: |
      **.......
      *...e....
      ...b..e..
      ...*T*...
      ..e..b...
      ....e...*
      .......**
  threshold_offerings:
    legend: *legend
    rows: |
      F.......F
      .........
      ..C...A..
      .........
      ..$.$.$..
      .........
      F.......F
  threshold_forecourt:
    legend: *legend
    rows: |
      F.........F
      ...........
      ..P.....P..
      ...........
      .....e.....
      ...........
      ..P.....P..
      ...........
      F.........F

  # The middles of caves.
  threshold_meadow:
    legend: *legend
    rows: |
      ..f.f..
      f.ff..f
      .ff.ff.
      f..ff..
      ..f..f.
  threshold_standing_stones:
    legend: *legend
    rows: |
      ..0.0..
      .......
      0..f..0
      .......
      ..0.0..
  threshold_sinkhole:
    legend: *legend
    rows: |
      ..OO...
      .OOOO..
      ..OOOO.
      ...O...
  threshold_old_camp:
    legend: *legend
    rows: |
      B.....b
      ...0...
      .......
      b....B.
  threshold_pitch:
    mirror: false
    legend: *legend
    rows: |
      ..F.K.F..
      .........
      .$.$.$.$.
      .........
