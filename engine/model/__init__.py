"""The typed, frozen definition of each kind and each vocabulary word."""
