package api;

public interface Other { default String other() { return "other"; } }
