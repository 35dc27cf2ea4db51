package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// Animal Sniffer's description of Java 5.
const (
	snifferArtifact = "org.codehaus.mojo.signature:java15:1.0:signature"
	snifferFile     = "java15-1.0.signature"
	snifferSHA256   = "f7c7c53cff1138af4aa9943a984587480cc767650526b6e84ed265d3578c01b2"
)

// A signature is a class without flags. It lists private members too.
type signature struct {
	super      string
	interfaces []string
	members    map[string]bool // name#descriptor for a field, name(descriptor) for a method
}

func loadSignatures() (map[string]signature, error) {
	packed, err := fetchSignatures()
	if err != nil {
		return nil, err
	}
	stream, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(stream)
	if err != nil {
		return nil, err
	}
	classes, err := readSerialized(data)
	if err != nil {
		return nil, err
	}
	signatures := map[string]signature{}
	for _, c := range classes {
		s := signature{super: c.fields["superClass"].text, members: map[string]bool{}}
		for _, name := range c.fields["superInterfaces"].elements {
			s.interfaces = append(s.interfaces, name.text)
		}
		for _, member := range c.fields["signatures"].elements {
			s.members[member.text] = true
		}
		if name := c.fields["name"].text; name != "" { // a null ends the stream
			signatures[name] = s
		}
	}
	return signatures, nil
}

// fetchSignatures reads the file from the user's cache, where Maven puts it on first use.
func fetchSignatures() ([]byte, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(cache, "desugar-platform")
	path := filepath.Join(dir, snifferFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		mvn := exec.Command("mvn", "-B", "-q", "dependency:copy", "-Dartifact="+snifferArtifact, "-DoutputDirectory="+dir)
		if output, err := mvn.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("fetching %s with mvn: %w\n%s", snifferArtifact, err, output)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if fmt.Sprintf("%x", sha256.Sum256(data)) != snifferSHA256 {
		return nil, fmt.Errorf("%s has the wrong checksum; delete it to fetch it again", path)
	}
	return data, nil
}
