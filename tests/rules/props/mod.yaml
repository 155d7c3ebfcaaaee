# Enemies and gear with fixed numbers, for the tests of the rules.
id: props
