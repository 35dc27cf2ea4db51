package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A series is the runs of one tool on one input.
type series struct {
	tool  tool
	jobs  []job // one run does them all
	walls []time.Duration
	peaks []int64
	spent time.Duration
	size  int64 // of the output
	err   error
}

func newSeries(t tool, in input, scratch string) *series {
	s := &series{tool: t}
	for _, part := range in.runsOf(t) {
		dir, err := os.MkdirTemp(scratch, "")
		if err != nil {
			return &series{tool: t, err: err}
		}
		j, err := t.prepare(part, dir)
		if err != nil {
			return &series{tool: t, err: err}
		}
		s.jobs = append(s.jobs, j)
	}
	return s
}

// interleave runs the series in turns, so that a change in the machine's load hits all alike.
func interleave(rows []*series) {
	for range *maxRuns {
		for _, s := range rows {
			if s.err == nil && (len(s.walls) == 0 || s.spent < *budget && s.jobs[0].clock == "") {
				s.err = s.runOnce()
			}
		}
	}
	for _, s := range rows {
		for _, j := range s.jobs {
			if s.err == nil {
				var size int64
				size, s.err = outputSize(j)
				s.size += size
			}
		}
	}
}

func (s *series) runOnce() error {
	var wall time.Duration
	var peak int64
	for _, j := range s.jobs {
		if err := j.reset(); err != nil {
			return err
		}
		start := time.Now()
		state, err := execute(j.command...)
		if err != nil {
			return err
		}
		wall, peak = wall+time.Since(start), max(peak, peakRSS(state))
	}
	s.walls, s.peaks, s.spent = append(s.walls, wall), append(s.peaks, peak), s.spent+wall
	if s.jobs[0].clock == "" {
		return nil
	}
	report, err := os.ReadFile(s.jobs[0].clock)
	if err == nil {
		s.walls, err = parseTimes(report)
	}
	return err
}

func (j job) reset() error {
	err := os.RemoveAll(j.output)
	if err == nil && j.setup != nil {
		_, err = execute(j.setup...)
	}
	return err
}

// reportedTime runs a program that times itself, in a fresh JVM 25 with its default options.
func reportedTime(classpath string, program ...string) (time.Duration, error) {
	java, err := jdkTool(25, "java")
	if err != nil {
		return 0, err
	}
	report, err := exec.Command(java, append([]string{"-cp", classpath}, program...)...).Output()
	if err != nil {
		return 0, err
	}
	times, err := parseTimes(report)
	if err != nil {
		return 0, err
	}
	return times[0], nil
}

// parseTimes reads one or more numbers of nanoseconds.
func parseTimes(report []byte) (times []time.Duration, err error) {
	for line := range strings.SplitSeq(strings.TrimSpace(string(report)), "\n") {
		nanoseconds, err := strconv.ParseInt(strings.TrimSpace(line), 10, 64)
		if err != nil {
			return nil, err
		}
		times = append(times, time.Duration(nanoseconds))
	}
	return times, nil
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

func median[T ~int64](values []T) T {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
