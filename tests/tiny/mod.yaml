# The smallest game that tests can patch. It loads in a few milliseconds, and balancing the base leaves it alone.
id: tiny
version: 1.2.0
requires: {}
