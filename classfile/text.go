package classfile

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// DecodeText converts modified UTF-8 to UTF-8. Half a surrogate pair and
// malformed bytes become U+FFFD.
func DecodeText(modified string) string {
	if utf8.ValidString(modified) {
		return modified // Valid UTF-8 has neither of the two forms in which the encodings differ.
	}
	return string(utf16.Decode(TextUnits(modified)))
}

// TextUnits returns the UTF-16 code units, Java's chars, of modified UTF-8.
func TextUnits(modified string) []uint16 {
	units := make([]uint16, 0, len(modified))
	for s := modified; s != ""; {
		unit, size := uint16(utf8.RuneError), 1
		switch b := uint16(s[0]); {
		case b < 0x80:
			unit = b
		case b&0xE0 == 0xC0 && len(s) > 1 && s[1]&0xC0 == 0x80:
			unit, size = b&0x1F<<6|uint16(s[1]&0x3F), 2
		case b&0xF0 == 0xE0 && len(s) > 2 && s[1]&0xC0 == 0x80 && s[2]&0xC0 == 0x80:
			unit, size = b<<12|uint16(s[1]&0x3F)<<6|uint16(s[2]&0x3F), 3
		}
		units, s = append(units, unit), s[size:]
	}
	return units
}

// EncodeText converts UTF-8 to modified UTF-8.
func EncodeText(text string) string {
	if !needsEncoding(text) {
		return text
	}
	return TextOfUnits(utf16.Encode([]rune(text)))
}

// TextOfUnits encodes UTF-16 code units as modified UTF-8. It undoes [TextUnits].
func TextOfUnits(units []uint16) string {
	var b strings.Builder
	for _, unit := range units {
		switch {
		case unit == 0:
			b.WriteString("\xC0\x80")
		case utf16.IsSurrogate(rune(unit)):
			b.Write([]byte{0xE0 | byte(unit>>12), 0x80 | byte(unit>>6)&0x3F, 0x80 | byte(unit)&0x3F})
		default:
			b.WriteRune(rune(unit))
		}
	}
	return b.String()
}

func needsEncoding(text string) bool {
	for i := range len(text) {
		if text[i] == 0 || text[i] >= 0xF0 {
			return true
		}
	}
	return false
}

// BinaryName returns an internal name as Java prints it, in UTF-8: "java.util.Map$Entry".
func BinaryName(internalName string) string {
	return strings.ReplaceAll(DecodeText(internalName), "/", ".")
}

// SplitName splits an internal name into its package, with the closing slash, and the rest.
func SplitName(internalName string) (pkg, simple string) {
	cut := strings.LastIndexByte(internalName, '/') + 1
	return internalName[:cut], internalName[cut:]
}

// SamePackage reports whether two internal names have the same package.
func SamePackage(a, b string) bool {
	pkgA, _ := SplitName(a)
	pkgB, _ := SplitName(b)
	return pkgA == pkgB
}
