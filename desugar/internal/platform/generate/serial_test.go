package main

import "testing"

// twoBoxes holds two objects of a class Box with one field, both set to the same string.
const twoBoxes = streamHeader +
	"\x73\x72\x00\x03Box\x00\x00\x00\x00\x00\x00\x00\x01\x02\x00\x01L\x00\x01v\x74\x00\x12Ljava/lang/String;\x78\x70" +
	"\x74\x00\x02hi" +
	"\x73\x71\x00\x7e\x00\x00" + "\x71\x00\x7e\x00\x03"

func TestSerializedReferencesResolve(t *testing.T) {
	values, err := readSerialized([]byte(twoBoxes))
	if err != nil || len(values) != 2 || values[0].fields["v"].text != "hi" || values[1].fields["v"].text != "hi" {
		t.Errorf("got %+v, %v", values, err)
	}
}

func TestTruncatedStreamIsNotReadInFull(t *testing.T) {
	for size := range len(twoBoxes) {
		if values, err := readSerialized([]byte(twoBoxes[:size])); err == nil && len(values) == 2 {
			t.Errorf("read both objects from %d bytes", size)
		}
	}
}
