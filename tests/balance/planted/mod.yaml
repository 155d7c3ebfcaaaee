id: planted
requires: {tiny: "*"}
