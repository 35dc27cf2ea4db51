// Package archive reads zip files and writes edited copies of them. What an edit
// does not touch is copied as it stands: compressed data, names, times, modes,
// extra fields, comments and a launch script before the zip.
//
// archive/zip cannot do that: it hides local headers and the bytes before the
// first entry, and rewrites times and extra fields.
package archive

import (
	"encoding/binary"
	"fmt"
	"math"
)

var le = binary.LittleEndian

// Record signatures and fixed sizes, from PKWARE's APPNOTE.TXT.
const (
	localSignature      = "PK\x03\x04"
	centralSignature    = "PK\x01\x02"
	endSignature        = "PK\x05\x06"
	end64Signature      = "PK\x06\x06"
	locator64Signature  = "PK\x06\x07"
	descriptorSignature = "PK\x07\x08"

	localSize     = 30
	centralSize   = 46
	endSize       = 22
	end64Size     = 56
	locator64Size = 20
)

// Offsets in the run of fields that local and central headers share.
const (
	sharedInLocal   = 4
	sharedInCentral = 6
	sharedSize      = 26

	atVersionNeeded  = 0
	atFlags          = 2
	atMethod         = 4
	atTime           = 6
	atCRC            = 10
	atCompressedSize = 14
	atSize           = 18
	atNameLength     = 22
	atExtraLength    = 24
)

// Offsets in a central header.
const (
	atHostSystem    = 5
	atCommentLength = 32
	atUnixMode      = 40
	atLocalOffset   = 42
)

const (
	methodStored   = 0
	methodDeflated = 8

	flagEncrypted  = 1 << 0
	flagDescriptor = 1 << 3
	flagUTF8       = 1 << 11

	hostUnix       = 3
	versionDeflate = 20
	versionZip64   = 45

	extraZip64 = 0x0001
	inZip64    = math.MaxUint32 // in a 32-bit field: the value is in the zip64 extra field
)

// A FormatError reports an archive or entry that is corrupt or cannot be read.
type FormatError struct{ Reason string }

func (e *FormatError) Error() string { return e.Reason }

func corrupt(format string, args ...any) error {
	return &FormatError{Reason: fmt.Sprintf(format, args...)}
}

// splitExtra finds the extra field with a tag. It returns its data and all the other fields.
func splitExtra(extra []byte, tag uint16) (data, others []byte) {
	for at := 0; at+4 <= len(extra); {
		end := at + 4 + int(le.Uint16(extra[at+2:]))
		if end > len(extra) {
			break
		}
		if le.Uint16(extra[at:]) == tag {
			return extra[at+4 : end], append(extra[:at:at], extra[end:]...)
		}
		at = end
	}
	return nil, extra
}
