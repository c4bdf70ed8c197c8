nimwalk_module(nimwalk_nim nimwalk_base PkgConfig::NIMWALK_GMP PkgConfig::NIMWALK_HWY)
# This file includes itself, so it cannot be part of a unity build.
set_source_files_properties(grundy/split_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
