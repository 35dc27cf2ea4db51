// release: 25
// When the superclass can be launched too, launching the subclass still constructs the subclass.
package main_inherited_from_launchable;

import main_inherited_from_launchable.lib.Tool;

public class Main extends Tool {
    @Override protected String name() { return "the subclass"; }
}
