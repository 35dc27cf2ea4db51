package serial_version_through_supertypes.lib;

public interface Message extends java.io.Serializable { }
