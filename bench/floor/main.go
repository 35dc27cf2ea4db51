// Floor does the least that any jar-to-jar class rewriter must: on all cores it inflates each class,
// changes its version and deflates it. Other entries are copied still compressed.
//
//	floor IN.jar OUT.jar
package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/klauspost/compress/flate"
	"golang.org/x/sync/errgroup"
)

const level = 6 // zlib's default, and so that of the jar tool

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: floor IN.jar OUT.jar")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(in, out string) error {
	jar, err := os.ReadFile(in)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(jar), int64(len(jar)))
	if err != nil {
		return err
	}
	bodies := make([][]byte, len(archive.File))
	var taken atomic.Int64
	var workers errgroup.Group
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() error {
			deflater, err := flate.NewWriter(nil, level)
			c := codec{inflater: flate.NewReader(nil), deflater: deflater}
			for err == nil {
				i := int(taken.Add(1)) - 1
				if i >= len(bodies) {
					break
				}
				bodies[i], err = c.recode(jar, archive.File[i])
			}
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return write(out, archive.File, bodies)
}

// A codec is one worker's reusable state.
type codec struct {
	inflater io.Reader
	deflater *flate.Writer
	class    []byte
	packed   bytes.Buffer
}

// recode returns the entry's new compressed body and updates its header to match.
func (c *codec) recode(jar []byte, entry *zip.File) ([]byte, error) {
	start, err := entry.DataOffset()
	if err != nil {
		return nil, err
	}
	body, size := jar[start:][:entry.CompressedSize64], int(entry.UncompressedSize64)
	if !strings.HasSuffix(entry.Name, ".class") {
		return body, nil
	}
	var source io.Reader = bytes.NewReader(body)
	if entry.Method == zip.Deflate {
		if err := c.inflater.(flate.Resetter).Reset(source, nil); err != nil {
			return nil, err
		}
		source = c.inflater
	}
	c.class = slices.Grow(c.class[:0], size)[:size]
	if _, err := io.ReadFull(source, c.class); err != nil {
		return nil, err
	}
	c.class[7] = 51

	c.packed.Reset()
	c.deflater.Reset(&c.packed)
	_, err = c.deflater.Write(c.class)
	err = errors.Join(err, c.deflater.Close())
	entry.Method, entry.CRC32, entry.CompressedSize64 = zip.Deflate, crc32.ChecksumIEEE(c.class), uint64(c.packed.Len())
	return bytes.Clone(c.packed.Bytes()), err
}

func write(path string, entries []*zip.File, bodies [][]byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 1<<20)
	archive := zip.NewWriter(buffer)
	for i, entry := range entries {
		if err := add(archive, entry, bodies[i]); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), buffer.Flush(), file.Close())
}

func add(archive *zip.Writer, entry *zip.File, body []byte) error {
	if strings.HasSuffix(entry.Name, "/") {
		_, err := archive.Create(entry.Name) // a directory may not have a body, even a deflated empty one
		return err
	}
	w, err := archive.CreateRaw(&entry.FileHeader)
	if err == nil {
		_, err = w.Write(body)
	}
	return err
}
