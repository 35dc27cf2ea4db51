rootProject.name = "example"
include("app", "greeting", "text")
