package input

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/desugar/desugar/internal/output"
	"example.com/desugar/desugar/internal/parallel"
)

var errChanged = errors.New("it was changed during the run; run again when nothing else writes to it")

func changed(path string) error { return fmt.Errorf("%s: %w", path, errChanged) }

func isUnchanged(before, now fs.FileInfo) bool {
	return before.Size() == now.Size() && before.ModTime().Equal(now.ModTime()) && changeTime(before) == changeTime(now) && os.SameFile(before, now)
}

func checkFile(path string, before fs.FileInfo) error {
	if now, err := os.Stat(path); err != nil || !isUnchanged(before, now) {
		return changed(path)
	}
	return nil
}

// CheckUnchanged fails if a container's files are no longer as they were when it was opened. With onlyCode, it
// passes over the resources of a directory, except those that describe its classes.
func (s *Store) CheckUnchanged(c *Container, onlyCode bool) error {
	switch {
	case c.Zip != nil && c.Info != nil:
		return checkFile(c.Name, c.Info)
	case c.Dir == "":
		return nil
	case !c.Loose:
		if err := c.checkListing("", c.Info, onlyCode); err != nil {
			return err
		}
	}
	const filesPerPart = 256
	parts := slices.Collect(slices.Chunk(c.Entries, filesPerPart))
	return parallel.Each(s.Workers, len(parts), func(i int) (err error) {
		for _, e := range parts[i] {
			switch {
			case err != nil || e.isInMemory():
			case e.Kind == Directory:
				err = c.checkListing(e.Path, e.Info, onlyCode)
			case e.Kind != Symlink && (e.Kind != Resource || !onlyCode || strings.Contains(e.Path, "META-INF/")):
				err = checkFile(e.File(), e.Info)
			}
		}
		return err
	})
}

// checkListing fails if a directory has gained a file. Its time alone does not tell, since a stage changes that too.
func (c *Container) checkListing(dir string, before fs.FileInfo, onlyCode bool) error {
	path := filepath.Join(c.Dir, dir)
	if checkFile(path, before) == nil {
		return nil
	}
	files, err := os.ReadDir(path)
	if err != nil {
		return changed(path)
	}
	for _, file := range files {
		name := dir + file.Name()
		matters := !onlyCode || file.IsDir() || kindOf(name) != Resource
		if matters && c.byPath[name] == nil && c.byPath[name+"/"] == nil && !output.IsStage(file.Name()) {
			return changed(path)
		}
	}
	return nil
}

// CheckWhole fails if a run that writes to a path, or to a directory above it, has done only some of its renames.
func (s *Store) CheckWhole(path string) error {
	resolved := RealPath(path)
	for dir, below := resolved, ""; dir != below; dir, below = filepath.Dir(dir), dir {
		has, known := s.journals.Load(dir)
		if !known {
			has, _ = s.journals.LoadOrStore(dir, output.IsUnfinished(output.StageOf(dir), ""))
		}
		if within, err := filepath.Rel(dir, resolved); has.(bool) && err == nil && output.IsUnfinished(output.StageOf(dir), within) {
			return halfRenamed(path, dir)
		}
	}
	return nil
}

func halfRenamed(path, destination string) error {
	return fmt.Errorf("%s is partly old and partly new, since a run that writes to %s has not finished its renames; "+
		"if that run was killed, repeat it", path, destination)
}
