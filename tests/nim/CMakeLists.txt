nimwalk_tests(nim_tests TOGETHER Conformance)
