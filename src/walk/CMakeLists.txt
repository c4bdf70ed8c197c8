nimwalk_module(nimwalk_walk nimwalk_base PkgConfig::NIMWALK_GMP PkgConfig::NIMWALK_HWY)

# Highway includes the first file several times over, so it cannot share a unity build. All hold
# inner loops that are several times slower unless they are unrolled and vectorised.
set_source_files_properties(simulation/vector_lanes.cpp solving/cell_chances.cpp
    solving/spectrum/generating_function.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
