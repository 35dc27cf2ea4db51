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
	// An archive's lists of entries, which stay in memory, may take DirectoryAllowance plus the archive's size.
	DirectoryAllowance = 8 << 20
)

// Budgets for what is kept in memory only to save work.
const (
	heldClassBudget     = 32 << 20 // This is for classes that were inflated before they are rewritten.
	nestedArchiveBudget = 64 << 20 // This is for inflated inner archives. The rest go to temporary files.
)

// A LimitError reports input past a limit.
type LimitError struct{ Reason string }

func (e *LimitError) Error() string { return e.Reason }
