/** Ends every file of messages, so that one that was cut short can be told from a whole one. */
export const END_OF_MESSAGES = "# end\n";
