package dex

import (
	"bytes"
	"slices"
)

// marker is a string that each file has and no code uses. Other compilers sign their files in the same way.
const marker = "~~desugar"

// dataOrder is the order in which [File.Bytes] writes the data sections.
var dataOrder = []uint16{
	stringDataSection, typeListSection, annotationSection, encodedArraySection, annotationSetSection, setListSection,
	annotationsDirSection, codeSection, debugInfoSection, classDataSection, mapListSection,
}

// IsOwn reports whether this package wrote a dex file. One without the marker is known by its layout if it has
// debug information, which D8, dx and smali all put elsewhere.
func IsOwn(file []byte) bool {
	const mapOffsetAt, mapEntrySize = 52, 12
	if len(file) < headerSize || !bytes.HasPrefix(file, []byte("dex\n")) || int64(le.Uint32(file[mapOffsetAt:]))+4 > int64(len(file)) {
		return false
	}
	expected, hasDebugInfo := dataOrder, false
	for entry := range slices.Chunk(file[le.Uint32(file[mapOffsetAt:])+4:], mapEntrySize) {
		if len(entry) < mapEntrySize {
			return false
		}
		if section := le.Uint16(entry); section > methodHandleSection {
			at := slices.Index(expected, section)
			if at < 0 {
				return false
			}
			expected, hasDebugInfo = expected[at+1:], hasDebugInfo || section == debugInfoSection
		}
	}
	return len(expected) == 0 && (hasDebugInfo || bytes.Contains(file, []byte(marker+"\x00")))
}
