package desugar.runtime.lang.module;

import desugar.backport.Replaces;

@Replaces(java.lang.module.InvalidModuleDescriptorException.class)
public class InvalidModuleDescriptorException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidModuleDescriptorException() {}

    public InvalidModuleDescriptorException(String message) {
        super(message);
    }
}
