package serial_version_through_supertypes.lib;

public class Entity implements java.io.Serializable {
    protected static final long serialVersionUID = 7;

    public Runnable touch() { return () -> hashCode(); }
}
