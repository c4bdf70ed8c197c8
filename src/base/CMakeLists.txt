nimwalk_module(nimwalk_base Threads::Threads
    $<IF:$<BOOL:${NIMWALK_PORTABLE}>,fmt::fmt-header-only,fmt::fmt>)
target_include_directories(nimwalk_base SYSTEM PRIVATE
    ${NIMWALK_UTFCPP_DIR} ${NIMWALK_RAPIDJSON_DIR})
