nimwalk_tests(walk_tests)
