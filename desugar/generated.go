package desugar

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/desugar/classfile"
	"example.com/desugar/desugar/internal/input"
	"example.com/desugar/lambdaclass"
)

// A generated class has its host's name and one of these after it. Jars that were
// desugared separately link by these names, and stored objects hold them: they never change.
const (
	lambdaInfix     = "$$Lambda$"
	constantInfix   = "$$Constant$"
	helpersInfix    = "$$Helpers$"
	companionSuffix = "$$Companion"
)

// hostOf returns the part of a generated class's name or path that is its host's, or "".
func hostOf(name string) string {
	if !strings.Contains(name, "$$") { // much quicker than a search from the end
		return ""
	}
	cut := strings.LastIndex(name, "$$")
	for _, kind := range [...]string{lambdaInfix, constantInfix, helpersInfix, companionSuffix} {
		if strings.HasPrefix(name[cut:], kind) {
			return name[:cut]
		}
	}
	return ""
}

func isGenerated(c *classfile.Class) bool {
	return hostOf(c.Name) != "" && input.IsMarked(c.Flags, c.Attributes)
}

// isStale reports whether an earlier run generated a class for a host that has
// since been compiled again or, in a directory, deleted.
func (r *run) isStale(e *input.Entry, c *classfile.Class) bool {
	if !isGenerated(c) {
		return false
	}
	mayUse := func(e *input.Entry) bool {
		host, err := r.store.Peek(e, c.Arena())
		return err != nil || mayHaveCompanion(host.Class) || host.Pool.HasClass(c.Name)
	}
	hostEntry := e.Container.Find(siblingPath(e.Path, hostOf(c.Name)))
	if hostEntry == nil && (e.Container.Dir == "" || e.Container.Loose) || hostEntry != nil && mayUse(hostEntry) {
		return false
	}
	return !slices.ContainsFunc(r.misnamedCopies(e, hostOf(c.Name)), mayUse)
}

// misnamedCopies returns the files beside e that hold a class under another name, such as "Cart 2.class".
func (r *run) misnamedCopies(e *input.Entry, className string) []*input.Entry {
	find, _ := r.misnamed.LoadOrStore(e.Container, sync.OnceValue(func() map[string][]*input.Entry {
		copies := map[string][]*input.Entry{}
		for _, other := range e.Container.Entries {
			if other.Kind != input.Class || other.Shadowed {
				continue
			}
			if header, err := r.store.Header(other); err == nil { // an error is reported in its turn
				if proper := siblingPath(other.Path, header.Name); proper != other.Path {
					copies[proper] = append(copies[proper], other)
				}
			}
		}
		return copies
	}))
	return find.(func() map[string][]*input.Entry)()[siblingPath(e.Path, className)]
}

// earlierCopies returns the files beside a host that hold a class of its name, and have the first claim
// to generated names. There are none unless the host's own file is misnamed.
func (r *run) earlierCopies(host *class) []*input.Entry {
	proper := siblingPath(host.entry.Path, host.Name)
	if proper == host.entry.Path {
		return nil
	}
	copies := r.misnamedCopies(host.entry, host.Name)
	copies = slices.Clone(copies[:max(0, slices.Index(copies, host.entry))])
	if e := host.entry.Container.Find(proper); e != nil {
		copies = append(copies, e)
	}
	return copies
}

// usesGenerated reports whether an input class had been desugared before.
func (r *run) usesGenerated(c *class) bool {
	if !c.entry.Container.Loose {
		return false // only asked of loose class files, whose generated classes are not among the inputs
	}
	compiled := c.asCompiled()
	for i := range compiled.Pool.All(classfile.TagClass) {
		if hostOf(compiled.Pool.ClassName(i)) == c.Name {
			return true
		}
	}
	return mayHaveCompanion(compiled)
}

// isTaken reports whether some other class has a name that a class made for host would get.
func (r *run) isTaken(host *class, name string) bool {
	entries := []*input.Entry{host.entry.Container.Find(siblingPath(host.entry.Path, name))}
	if !strings.HasSuffix(name, companionSuffix) { // a companion has to shadow those of other versions
		entries = append(append(entries, r.program.inputs.Find(name, 0)), variantsOf(host.entry, name)...)
	}
	for i, e := range entries {
		if e == nil {
			continue
		}
		loaded, err := r.store.Peek(e, host.Arena())
		// In another input it serves another copy of the host, which this one shadows or is shadowed by.
		elsewhere := err == nil && i > 0 && e.Container != host.entry.Container && isGenerated(loaded.Class)
		if err != nil || !elsewhere && !r.isStale(e, loaded.Class) {
			return true
		}
	}
	return false
}

// nextName returns the name for a host's next class of a kind. Numbers count from 1.
func (r *run) nextName(host *class, infix string) string {
	if host.numbers == nil {
		host.numbers = map[string]int{}
	}
	number, begun := host.numbers[infix]
	if !begun {
		number = r.numbersOfEarlierForms(host, infix)
	}
	for {
		number++
		if name := host.Name + infix + strconv.Itoa(number); !r.isTaken(host, name) {
			host.numbers[infix] = number
			return name
		}
	}
}

// numbersOfEarlierForms returns how many numbers the forms of a class in the lower versions
// of a multi-release jar, and its earlier copies, may use, so that no name is made twice.
func (r *run) numbersOfEarlierForms(host *class, infix string) (count int) {
	earlier := r.earlierCopies(host)
	if host.view.version != 0 {
		for _, e := range variantsOf(host.entry, host.Name) {
			if e.Version() < host.view.version {
				earlier = append(earlier, e)
			}
		}
	}
	for _, e := range earlier {
		older, err := r.store.Peek(e, host.Arena())
		if err != nil {
			continue
		}
		sites := 0
		if infix == helpersInfix {
			sites++
		}
		for _, m := range older.Methods {
			for in := range m.ConstantUses() {
				if infix == lambdaInfix && lambdaclass.IsSite(older.Pool, in.Index()) {
					sites++
				}
			}
		}
		for range older.Pool.All(classfile.TagDynamic) {
			sites++
		}
		for ; sites > 0; count++ {
			if !r.isTaken(host, host.Name+infix+strconv.Itoa(count+1)) {
				sites--
			}
		}
	}
	return count
}

func nameTaken(name string) error {
	return &refusal{cause{
		code: NameTaken, remedy: "rename that class",
		message: fmt.Sprintf("the input already has a class %s, a name that desugaring needs", path.Base(classfile.DecodeText(name))),
	}}
}
