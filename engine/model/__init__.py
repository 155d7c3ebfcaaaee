"""What content is made of: values, formulas, kinds, moments, and the base class of each family of words."""
