package library

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/desugar/desugar/internal/backport"
	"example.com/desugar/desugar/internal/platform"
)

// A Literal tells what a constant pattern asks of the JDK. It may overstate Releases, since the code of a change looks again.
type Literal struct {
	// Releases are those that changed its meaning in a way that can be mended.
	Releases backport.Releases
	// Lacking is the newest of its parts that cannot be supplied, and Since the release that brought that.
	Lacking string
	Since   int
}

// ReadLiteral examines the constant operand of a change. hasFlags says that the call takes flags, which are not known.
func ReadLiteral(guard backport.Guard, text string, hasFlags bool) (l Literal) {
	switch guard {
	case backport.Regex:
		l.readRegex(text, hasFlags || strings.Contains(text, "(?"))
	case backport.DatePattern:
		l.readDatePattern(text)
	default:
		if mayMatchNothing(text) {
			l.Releases = 1 << 8
		}
	}
	return l
}

func (l *Literal) lacks(part string, since int) {
	if since > l.Since {
		l.Lacking, l.Since = part, since
	}
}

func startsWithAny(text, characters string) bool {
	return text != "" && strings.IndexByte(characters, text[0]) >= 0
}

// mayMatchNothing is false if a pattern has no alternatives, and starts with something that must match a character.
func mayMatchNothing(pattern string) bool {
	first := 0
	switch {
	case pattern == "" || pattern[0] >= utf8.RuneSelf || startsWithAny(pattern, `^$|(`):
		return true
	case pattern[0] == '[':
		if first = strings.IndexByte(pattern, ']'); first < 0 || strings.Contains(pattern[1:first], "[") || strings.ContainsAny(pattern[first-1:first], `\[^`) {
			return true
		}
	case pattern[0] == '\\':
		if first = 1; !startsWithAny(pattern[1:], `sSdDwWtnrfRhHvV.|\/-+*?$^()[]{},;:`) {
			return true
		}
	}
	rest := pattern[first+1:]
	return strings.Contains(rest, "|") || strings.Contains(pattern, `\Q`) || startsWithAny(rest, `*?{`)
}

func (l *Literal) readRegex(text string, mayIgnoreCase bool) {
	depth, negated := 0, false
	for i := 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, `\Q`):
			quoted, _, _ := strings.Cut(rest, `\E`)
			i += len(quoted) + 1
		case rest[0] == '\\' && len(rest) > 1:
			l.readEscape(rest[1], rest[2:], mayIgnoreCase)
			if i++; rest[1] == 'c' { // The character after it may be anything.
				i++
			}
		case rest[0] == '[', depth > 0 && strings.HasPrefix(rest, "&&"):
			if depth > 0 && negated {
				l.Releases |= 1 << 9
			}
			if rest[0] == '[' {
				depth, negated = depth+1, negated || strings.HasPrefix(rest, "[^")
				if strings.HasPrefix(rest, "[]") || strings.HasPrefix(rest, "[^]") { // This bracket is a member.
					i += strings.IndexByte(rest, ']')
				}
			}
		case rest[0] == ']' && depth > 0:
			depth--
			negated = negated && depth > 0
		case depth == 0 && strings.HasPrefix(rest, "(?<") && len(rest) > 3 && rest[3] != '=' && rest[3] != '!':
			l.lacks("a named group", 7)
		case depth == 0 && strings.HasPrefix(rest, "(?") && strings.HasPrefix(strings.TrimLeft(rest[2:], "idmsux-"), "U"):
			l.lacks("the flag U", 7)
		}
	}
}

func (l *Literal) readEscape(letter byte, rest string, mayIgnoreCase bool) {
	switch letter {
	case 'h', 'H', 'v', 'V':
		l.Releases |= 1 << 8
	case 'R':
		// Only from Java 9 on does it give back the \n of \r\n, and only if it has no quantifier.
		if l.Releases |= 1 << 8; rest != "" && !startsWithAny(rest, "*+?{") {
			l.Releases |= 1 << 9
		}
	case 'N':
		l.Releases |= 1 << 9
		l.lacks(`the names of characters for \N`, 7)
	case 'X':
		l.Releases |= 1<<9 | 1<<13
	case 'b', 'B':
		if strings.HasPrefix(rest, "{g}") {
			l.Releases |= 1<<9 | 1<<13
		} else {
			l.Releases |= 1 << 19
		}
	case 'x':
		if strings.HasPrefix(rest, "{") {
			l.lacks(`\x{…}`, 7)
		}
	case 'p', 'P':
		if name, _, ok := strings.Cut(rest, "}"); ok && strings.HasPrefix(name, "{") {
			l.readProperty(name[1:], mayIgnoreCase)
		}
	}
}

func (l *Literal) readProperty(name string, mayIgnoreCase bool) {
	key, value, hasKey := strings.Cut(strings.ToUpper(name), "=")
	if !hasKey {
		if key, value = "", key; strings.HasPrefix(name, "Is") || strings.HasPrefix(name, "In") {
			key, value = value[:2], value[2:]
		}
	}
	switch strings.TrimSuffix(strings.TrimPrefix(value, "JAVA"), "CASE") {
	case "LU", "LL", "LT", "LOWER", "UPPER", "TITLE":
		if mayIgnoreCase {
			l.Releases |= 1 << 15
		}
	}
	switch value = strings.NewReplacer("_", "", " ", "", "-", "").Replace(value); {
	case key == "IN" || key == "BLK" || key == "BLOCK":
		l.lacks(`the block \p{`+name+"}", firstWithField("java/lang/Character$UnicodeBlock", value))
	case key != "IS" && key != "SC" && key != "SCRIPT":
	case strings.HasPrefix(value, "EMOJI") || value == "EXTENDEDPICTOGRAPHIC":
		l.Releases |= 1 << 21
	case value == "JOINCONTROL":
		l.Releases |= 1 << 8
	case slices.Contains(strings.Fields("ALPHA LOWER UPPER SPACE PUNCT XDIGIT CNTRL"), value):
		l.Releases |= 1 << 9
		fallthrough
	case slices.Contains(strings.Fields("ALPHABETIC IDEOGRAPHIC LETTER LOWERCASE UPPERCASE TITLECASE PUNCTUATION CONTROL WHITESPACE HEXDIGIT ASSIGNED WORD"), value):
		l.lacks(`the property \p{`+name+"}", 7)
	default:
		l.lacks(`the script \p{`+name+"}", firstWithField("java/lang/Character$UnicodeScript", value))
	}
}

// firstWithField returns the first release in which a class has a field whose name is that given but for underscores, or 0.
func firstWithField(className, name string) int {
	first, last, _ := platform.Releases(className)
	for release := first; release <= last; release++ {
		c, _ := platform.Lookup(className, release)
		for _, field := range c.Fields {
			if strings.ReplaceAll(field.Name, "_", "") == name {
				return release
			}
		}
	}
	return 0
}

func (l *Literal) readDatePattern(text string) {
	isQuoted := false
	for start, end := 0, 0; start < len(text); start = end {
		letter := text[start]
		for end < len(text) && text[end] == letter {
			end++
		}
		switch count := end - start; {
		case letter == '\'':
			isQuoted = isQuoted != (count%2 == 1)
		case isQuoted:
		case letter == 'B':
			l.lacks("the letter B", 16)
		case letter == 'v':
			l.lacks("the letter v", 9)
		case letter == 'F':
			l.Releases |= 1 << 19
		case letter == 'g', letter == 'A', letter == 'N', letter == 'n', letter == 'D' && count == 2, letter == 'L' && count > 2,
			letter == 'S' && start > 0 && text[start-1] == 's':
			l.Releases |= 1 << 9
		}
	}
}
