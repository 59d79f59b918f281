#include <cstdio>
#include <cstddef>
#include <new>
#include <unordered_map>
#include <functional>
alignas(16) static char pool[1<<22];static std::size_t top;
void*operator new(std::size_t s){s=(s+16)&~std::size_t(15);if(top+s>sizeof pool)throw std::bad_alloc();top+=s;return pool+top-s;}
void operator delete(void*)noexcept{}
void operator delete(void*,std::size_t)noexcept{}
char buf[1<<16],*p1,*p2;
#define gc() (p1==p2&&(p2=(p1=buf)+fread(buf,1,1<<16,stdin),p1==p2)?EOF:*p1++)
inline int read(){register int v=0,c=gc();while(c<48)c=gc();while(c>47)v=(v<<3)+(v<<1)+(c^48),c=gc();return v;}
void write(__int128 v){if(v>9)write(v/10);putchar(int(v%10)+48);}
int main(){
  int n=read(),m=read(),x=read(),y=read();
  std::unordered_map<int,__int128> h;
  write([](auto f,int a,int b){return f(f,a,b);}([&](auto s,int a,int b)->__int128{
    int d=(a-x)*(a-x)+(b-y)*(b-y);
    if(a<0 or b<0 or d==5 or not d)return 0;
    if(!(a|b))return 1;
    if(h.count(a<<5|b))return h[a<<5|b];
    auto r=s(s,a-1,b)+s(s,a,b-1);return h[a<<5|b]=r;},n,m));
}
