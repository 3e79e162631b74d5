"""Cases made from documents and from chats."""
