"""The schemas and the reference, made from the model and the words."""
