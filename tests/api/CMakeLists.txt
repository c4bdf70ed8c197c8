nimwalk_tests(api_tests)
target_link_libraries(api_tests PRIVATE nimwalk::nimwalk)

# Built here too, so that it is held to the same warnings and lint.
add_executable(api_consumer ../install/consumer/consumer.cpp)
nimwalk_configure(api_consumer)
target_link_libraries(api_consumer PRIVATE nimwalk::nimwalk)

foreach(release IN ITEMS first_release second_release)
    add_executable(api_${release} ../install/consumer/${release}.cpp)
    nimwalk_configure(api_${release})
    target_link_libraries(api_${release} PRIVATE nimwalk::nimwalk)
    add_test(NAME Api.${release} COMMAND api_${release})
endforeach()
