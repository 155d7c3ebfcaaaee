id: kennel
requires: {tiny: "*"}
