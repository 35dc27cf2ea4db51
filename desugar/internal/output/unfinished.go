package output

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// StageOf returns the stage of the runs that write into a directory which exists.
func StageOf(dir string) string { return newStage(dir, dir).dir }

// IsUnfinished reports whether a stage has a journal, and so may have done only some of its renames. Unless within
// is empty or ".", only renames that touch that path count. It is relative to the directory that holds the stage.
func IsUnfinished(stage, within string) bool {
	text, err := os.ReadFile(filepath.Join(stage, journalFile))
	var left journal
	if err != nil || within == "" || within == "." || json.Unmarshal(text, &left) != nil {
		return err == nil
	}
	const separator = string(filepath.Separator)
	for quoted := range left.Before {
		path, _ := strconv.Unquote(quoted)
		if strings.HasPrefix(path+separator, within+separator) || strings.HasPrefix(within, path+separator) {
			return true
		}
	}
	return false
}
