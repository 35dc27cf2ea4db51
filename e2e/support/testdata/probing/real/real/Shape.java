package real;

public sealed interface Shape permits Point {}
