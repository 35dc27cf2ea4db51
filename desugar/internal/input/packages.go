package input

import (
	"bytes"
	"hash/maphash"
	"slices"

	"example.com/desugar/desugar/internal/archive"
)

// A packageSet says which packages an archive may have. Building it takes a fraction of the time of opening the
// archive, and most archives of a long class path then never need opening. It holds the sorted hashes of all
// directory paths and of their suffixes, since the root of the packages can lie below the archive's top.
type packageSet []uint32

var packageSeed = maphash.MakeSeed()

// hashOfPackage hashes a package's path, which must include its last slash.
func hashOfPackage(pkg string) uint32 { return uint32(maphash.String(packageSeed, pkg)) }

// scan notes the packages that an archive may have, and its Class-Path. It notes nothing for a file that must be
// opened to learn what it is, or what is wrong with it.
func (d *Dependency) scan() {
	file, err := openQuickly(d.Path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	set, dir := packageSet{}, make([]byte, 0, 256)
	urls, err := archive.Scan(file, d.Info.Size(), func(name []byte) {
		name = bytes.TrimSuffix(name, []byte("/"))
		rest, isBelow := bytes.CutPrefix(name, dir)
		if isBelow && bytes.IndexByte(rest, '/') < 0 || !bytes.HasSuffix(name, []byte(classSuffix)) {
			return // Most entries are in the same directory as the one before.
		}
		dir = append(dir[:0], name[:bytes.LastIndexByte(name, '/')+1]...)
		for end := dir; len(end) > 0; end = end[bytes.IndexByte(end, '/')+1:] {
			set = append(set, uint32(maphash.Bytes(packageSeed, end)))
		}
	})
	if err != nil {
		return
	}
	slices.Sort(set)
	d.packages, d.classPath = slices.Compact(set), urls
}

func (s packageSet) has(hash uint32) bool {
	_, found := slices.BinarySearch(s, hash)
	return found
}
