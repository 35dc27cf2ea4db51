package input

import (
	"bytes"
	"hash/maphash"
	"slices"

	"example.com/desugar/desugar/internal/archive"
)

// A packageSet says which packages an archive may have. It takes a fraction of the time of opening the
// archive, which for most of a long class path is then never needed. It holds sorted hashes of directories,
// and of their ends, since a package's root can lie below the archive's.
type packageSet []uint32

var packageSeed = maphash.MakeSeed()

// hashOfPackage takes a package's path, with its last slash.
func hashOfPackage(pkg string) uint32 { return uint32(maphash.String(packageSeed, pkg)) }

// packagesIn returns nil for a file that must be opened to learn what it is, or what is wrong with it.
func packagesIn(path string) packageSet {
	file, err := openQuickly(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	set, dir := packageSet{}, make([]byte, 0, 256)
	err = archive.EachName(file, info.Size(), func(name []byte) {
		rest, isBelow := bytes.CutPrefix(name, dir)
		if isBelow && bytes.IndexByte(rest, '/') < 0 || !bytes.HasSuffix(name, []byte(classSuffix)) {
			return // most are in the directory of the one before
		}
		dir = append(dir[:0], name[:bytes.LastIndexByte(name, '/')+1]...)
		for end := dir; len(end) > 0; end = end[bytes.IndexByte(end, '/')+1:] {
			set = append(set, uint32(maphash.Bytes(packageSeed, end)))
		}
	})
	if err != nil {
		return nil
	}
	slices.Sort(set)
	return slices.Compact(set)
}

func (s packageSet) has(hash uint32) bool {
	_, found := slices.BinarySearch(s, hash)
	return found
}
