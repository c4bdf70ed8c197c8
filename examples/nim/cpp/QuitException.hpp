#pragma once

#include <exception>

/// Thrown when the user leaves in the middle of a question, however deep in a game that is.
class QuitException : public std::exception {};
