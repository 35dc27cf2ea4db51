package abi

import "strconv"

// A lowered class keeps what reflection needs of the attributes that its target does not know. The backports read these forms.
const (
	// AttributesMarker names the attribute of a class that has a class with AttributesSuffix beside it. It holds that Class constant.
	AttributesMarker = Marker + "Attributes"

	// NestMembersAttribute lists a host's members as UTF-8 text, with semicolons between them.
	// Each is what follows the host's name and a dollar sign, or else a slash and its name within the package.
	NestMembersAttribute = Marker + "NestMembers"
	// NestHostAttribute holds the host's name within the package. A member has it only if its name does not begin with that one.
	NestHostAttribute = Marker + "NestHost"
)

// An AttributeList is a group of fields in the class with AttributesSuffix.
type AttributeList string

// The lists.
const (
	// Components has a record's components. Each field has the name and the annotations of one.
	Components AttributeList = "component"
	// Permits has the permitted subclasses, as the generic types of its fields.
	Permits AttributeList = "permits"
	// Members has a host's members in the same way. It is for dex, which has no place for NestMembersAttribute.
	Members AttributeList = "member"
)

// FieldName returns the name of an entry of the list.
func (l AttributeList) FieldName(index int, text string) string {
	return string(l) + "$" + strconv.Itoa(index) + "$" + text
}

// RecordComponentClass is the class by which reflection describes a component of a record.
const RecordComponentClass = "java/lang/reflect/RecordComponent"

// The classes through which a library that looks for records by name finds the lowered ones.
const (
	ProbesClass       = RuntimePackage + "records/Probes"
	ProbeHandlesClass = RuntimePackage + "records/ProbeHandles"
)
