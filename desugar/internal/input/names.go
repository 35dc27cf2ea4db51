package input

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"os"

	"example.com/desugar/desugar/internal/archive"
)

// A nameSet says which classes an archive may have. It takes a tenth of the time of opening the
// archive, which for most of a long class path is then never needed. It holds hashes, by open addressing.
type nameSet []uint32

var nameSeed = maphash.MakeSeed()

// hashOfPath goes by a file's name and its directory's, since a package's root can lie below the archive's.
func hashOfPath(path []byte) uint32 {
	dir := max(bytes.LastIndexByte(path, '/'), 0)
	return uint32(maphash.Bytes(nameSeed, path[bytes.LastIndexByte(path[:dir], '/')+1:])) | 1
}

// namesIn returns nil for an archive that must be opened to learn what is wrong with it.
func namesIn(path string) nameSet {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil
	}
	var set nameSet
	err = archive.EachName(file, info.Size(), func(most int) { set = make(nameSet, 1<<bits.Len(uint(most))) }, func(name []byte) {
		if bytes.HasSuffix(name, []byte(classSuffix)) {
			hash := hashOfPath(name)
			*set.cell(hash) = hash
		}
	})
	if err != nil {
		return nil
	}
	return set
}

func (s nameSet) cell(hash uint32) *uint32 {
	for at := int(hash >> 1); ; at++ {
		if cell := &s[at&(len(s)-1)]; *cell == 0 || *cell == hash {
			return cell
		}
	}
}

func (s nameSet) has(hash uint32) bool { return *s.cell(hash) != 0 }
