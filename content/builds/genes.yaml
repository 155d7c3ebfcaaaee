gene_pools:
  the_deep:
    mutation: 1%
    newcomers: 20%
    # A careful hero is seldom wounded, so whom it spares must count for much too.
    selection: {wounds: 300, outliving: 2, surviving: 20}
    aberrant: {trait: chimeric}
    loci:
      humour:
        genes:
          fire: {dominant: true}
          frost: {dominant: true}
          venomous: {dominant: true}
      nerve:
        genes:
          fast: {dominant: true}
          brutish: {dominant: true}
          storm: {rare: true}
          flickering: {rare: true}
      hide:
        genes:
          fire_resistant: {dominant: true}
          ironclad: {dominant: true}
          bristling: {}
          mending: {rare: true}
      temper:
        genes:
          gilded: {}
          wrathful: {}
          cursed: {rare: true}
          leeching: {rare: true}

traits:
  chimeric:
    extends: aberration
    description: Two things that should have stayed hidden, found each other.
    color: "#f070d0"
    triggers:
      come_apart:
        when: {health_below: 50%}
        rule: Below <health_below> health it sheds a frail copy of itself, with the same genes.
        do: [{summon: {like: self, hp: 1, inherits: true}}]
