package library

import (
	"slices"
	"testing"

	"example.com/desugar/desugar/internal/backport"
)

func TestReadLiteral(t *testing.T) {
	for _, test := range []struct {
		guard    backport.Guard
		texts    []string
		releases []int
		since    int
	}{
		{backport.Regex, []string{"", `\`, `\\R`, `\Q\R\E`, `\Q\h`, `\c\h`, `[^a][b[c]]`, `[a&&[^b]]`, `\p{Lu}`, `\p{`, `(?<=a)(?<!b)`, `[(?<n>]`}, nil, 0},
		{backport.Regex, []string{`\R`, `a\R+`, `[\h]`, `\Q\E\V`, `\c\\v`, `\p{IsJoin_Control}`}, []int{8}, 0},
		{backport.Regex, []string{`\R\n`, `(\R)`}, []int{8, 9}, 0},
		{backport.Regex, []string{`[^a[b]]`, `[^a&&b]`, `[^][b]]`, `[a[^b[c]]]`}, []int{9}, 0},
		{backport.Regex, []string{`\N{SPACE}`, `\p{IsAlpha}`}, []int{9}, 7},
		{backport.Regex, []string{`\X`, `\b{g}`}, []int{9, 13}, 0},
		{backport.Regex, []string{`(?i)\p{Lu}`, `(?i)\P{javaLowerCase}`}, []int{15}, 0},
		{backport.Regex, []string{`\ba`, `\B`}, []int{19}, 0},
		{backport.Regex, []string{`\p{IsEmoji}`, `\P{IsExtended_Pictographic}`}, []int{21}, 0},
		{backport.Regex, []string{`(?<n>a)`, `(?iU)a`, `\x{41}`, `\p{IsLatin}`}, nil, 7},
		{backport.Regex, []string{`\p{IsChakma}`, `\p{sc=chakma}`, `\p{InArabic Extended-A}`}, nil, 8},
		{backport.Separator, []string{",", ", *", `\.`, `\s+`, `[,;]`, `[^a-z]+`, `\|`, `\R`}, nil, 0},
		{backport.Separator, []string{"", "a*", "a|", `\s?`, `\b`, "(?=a)", "^", `[a]{0}`, `[\]]*`, `[]]*`, `[a[b]]*`, `a\Q\E*`, "[", `\`}, []int{8}, 0},
		{backport.DatePattern, []string{"yyyy-MM-dd HH:mm:ss.SSS", "'Bag' D LL", "''"}, nil, 0},
		{backport.DatePattern, []string{"HHmmssSSS", "DD", "LLL", "'''' g"}, []int{9}, 0},
		{backport.DatePattern, []string{"F"}, []int{19}, 0},
		{backport.DatePattern, []string{"v B"}, nil, 16},
	} {
		for _, text := range test.texts {
			got := ReadLiteral(test.guard, text, false)
			var releases []int
			for release := 1; release < 30; release++ {
				if got.Releases.Between(release-1, release) {
					releases = append(releases, release)
				}
			}
			if !slices.Equal(releases, test.releases) || got.Since != test.since {
				t.Errorf("%s: got changes in %v and a need of %d, want %v and %d", text, releases, got.Since, test.releases, test.since)
			}
		}
	}
}
