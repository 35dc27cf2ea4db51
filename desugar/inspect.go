package desugar

import (
	"context"
	"fmt"

	"example.com/desugar/desugar/internal/driver"
)

// Sites lists the dynamic call sites and constants in a class file, archive or directory.
func Sites(ctx context.Context, inputPath string) ([]Site, error) {
	report, err := finish(driver.Sites(ctx, inputPath))
	return report.Sites, err
}

// Disassemble returns one class of a class file, archive or directory as text.
// The class is given by its name, with dots or slashes, or by its path in the input.
func Disassemble(ctx context.Context, inputPath, className string) (string, error) {
	text, found, err := driver.Disassemble(ctx, inputPath, className)
	if _, err = finish(found, err); err == nil && text == "" {
		err = fmt.Errorf("%s has no class %s", inputPath, className)
	}
	return text, err
}
