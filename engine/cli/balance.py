def balance() -> None:
    pass
