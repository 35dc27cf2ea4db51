package desugar

import "testing"

func TestEachPassComesAfterTheOneItNeeds(t *testing.T) {
	earlier := map[string]bool{}
	for _, p := range passes {
		if p.after != "" && !earlier[p.after] {
			t.Errorf("pass %q must come after %q, which is later or does not exist", p.name, p.after)
		}
		if earlier[p.name] {
			t.Errorf("two passes are named %q", p.name)
		}
		earlier[p.name] = true
	}
}
