package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A series is the runs of one tool on one input.
type series struct {
	tool  tool
	job   job
	walls []time.Duration
	peaks []int64
	spent time.Duration
	size  int64 // of the output jar
	err   error
}

func newSeries(t tool, in input, scratch string) *series {
	s := &series{tool: t}
	var dir string
	if dir, s.err = os.MkdirTemp(scratch, ""); s.err == nil {
		s.job, s.err = t.prepare(in, dir)
	}
	return s
}

// interleave runs the series in turns, so that a change in the machine's load hits all alike.
func interleave(rows []*series) {
	for range *maxRuns {
		for _, s := range rows {
			if s.err == nil && (len(s.walls) == 0 || s.spent < *budget) {
				s.err = s.runOnce()
			}
		}
	}
	for _, s := range rows {
		if s.err == nil {
			s.size, s.err = outputSize(s.job.output)
		}
	}
}

func (s *series) runOnce() error {
	if err := os.RemoveAll(s.job.output); err != nil {
		return err
	}
	start := time.Now()
	state, err := execute(s.job.command...)
	wall := time.Since(start)
	if err != nil {
		return err
	}
	s.walls, s.peaks, s.spent = append(s.walls, wall), append(s.peaks, peakRSS(state)), s.spent+wall
	return nil
}

// execute runs a command. On Linux a child's peak memory is at least this process's own, because of
// vfork. So all heavy work here is left to other programs, and their output goes to a file.
func execute(command ...string) (*os.ProcessState, error) {
	log, err := os.CreateTemp("", "desugar-bench")
	if err != nil {
		return nil, err
	}
	defer os.Remove(log.Name())
	defer log.Close()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%w: %s", err, complaint(log))
	}
	return cmd.ProcessState, nil
}

// complaint picks the line of a log that says what went wrong: the first error, or else the last line.
func complaint(log io.ReaderAt) string {
	var line string
	for lines := bufio.NewScanner(io.NewSectionReader(log, 0, math.MaxInt64)); lines.Scan(); {
		line = lines.Text()
		if strings.HasPrefix(line, "Error") || strings.Contains(line, "error:") || strings.Contains(line, "Exception:") {
			break
		}
	}
	return line
}

// outputSize returns the size of a jar, or of the jar that a directory packs to.
func outputSize(path string) (int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if !info.IsDir() {
		return info.Size(), nil
	}
	err = pack(path, path+".jar")
	return fileSize(path + ".jar"), err
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func median[T ~int64](values []T) T {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
