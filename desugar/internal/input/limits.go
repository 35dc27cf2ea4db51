package input

// Limits on input. All lie far above real use, and are checked against the sizes
// that an archive declares, before anything is inflated.
const (
	// MaxClassSize bounds a class file or a manifest.
	MaxClassSize = 32 << 20
	// MaxDepth bounds how deep archives may lie inside archives.
	MaxDepth = 8
	// An archive, with those inside it, may expand to ExpansionAllowance plus
	// MaxExpansionRatio times its size.
	ExpansionAllowance = 256 << 20
	MaxExpansionRatio  = 100
	// The lists of entries in it, which stay in memory, may take DirectoryAllowance plus its size.
	DirectoryAllowance = 8 << 20
)

// Budgets for what is kept in memory only to save work.
const (
	heldClassBudget     = 32 << 20 // classes that were inflated ahead of their turn
	nestedArchiveBudget = 64 << 20 // inflated inner archives; the rest go to temporary files
)

// A LimitError reports input past a limit.
type LimitError struct{ Reason string }

func (e *LimitError) Error() string { return e.Reason }
