// Each student's feedback as a file, and all of it as the one zip that their course system takes.
#pragma once

#include "marking/handback/out_folder.hpp"
#include "marking/marked.hpp"

namespace nimwalk::marking {

/// Returns feedback/ and feedback.zip. Where the teacher has edited a file, the zip holds their
/// version. It leaves out anyone else who has no mark yet, since an upload cannot be taken back.
OutFolder::Files feedback_files(const MarkedClass& marked, const OutFolder& out);

}  // namespace nimwalk::marking
