voice: vi_VN-vais1000-medium
